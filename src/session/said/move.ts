import { fingerprintOf } from '../../core/said/statement';
import { shortHash } from '../../core/text';
import { findSession, type Session } from '../../store/sessions';
import { bind, type Role } from '../../store/state/conversations';
import { conversationKey, STATE, type ConversationRef } from '../../store/state/files';
import { eraseSaid, readForgotten, readSaidLog } from '../../store/state/said';
import type { Workspace } from '../../store/workspace';
import { journalledPrompts, keepSaid, newStatement, saidLog, startLog, wordsOf, type EarlierPrompt } from './keep';

/** A transcript and a hook time one prompt differently, but not by more than this. */
const SAME_PROMPT_MS = 60_000;

/**
 * Adds the prompts that the session does not have, and that the person has not had forgotten. A fork's transcript
 * repeats its parent's prompts, and may time them anew.
 */
export function takeIn(
  session: Session,
  conversation: ConversationRef,
  prompts: readonly EarlierPrompt[],
  isFork = false,
): void {
  if (prompts.length === 0) return;
  const key = conversationKey(conversation);
  const log = saidLog(session);
  const forgotten = readForgotten(session.workspace).flatMap((each) =>
    each.session === session.id || each.conversation === key ? [each.hash] : [],
  );
  const own = new Set(log.readAll(log.entriesOf(key)).map(({ text }) => fingerprintOf(text)));
  const missing = prompts.flatMap(({ at, text: prompt, size = Buffer.byteLength(prompt) }) => {
    const text = wordsOf(prompt);
    const key = fingerprintOf(text);
    return text && !own.has(key) && !forgotten.includes(shortHash(key)) ? [{ at, text, size, key }] : [];
  });
  if (missing.length === 0) return;

  const times = new Map(missing.map(({ key }) => [key, [] as number[]]));
  for (const { text, at } of log.readAll()) times.get(fingerprintOf(text))?.push(Date.parse(at));
  const isCopy = ({ key, at }: (typeof missing)[number]): boolean =>
    times.get(key)?.some((time) => isFork || Math.abs(time - Date.parse(at)) < SAME_PROMPT_MS) ?? false;
  const taken = missing.filter((prompt) => !isCopy(prompt));
  keepSaid(
    session,
    taken.map(({ text, at, size }) => newStatement({ text, at, size, conversation: key })),
  );
}

/** What was typed to a conversation while it had no session. */
export const promptsWhileUnbound = (workspace: Workspace, conversation: ConversationRef): EarlierPrompt[] =>
  journalledPrompts(workspace, conversation).filter(({ session }) => session === undefined);

/** Binds a conversation. What was said to it goes with it, and with no session it is withdrawn. */
export function rebind(workspace: Workspace, conversation: ConversationRef, to: string | null, role?: Role): void {
  const before = STATE.binding(workspace, conversation).read()?.session;
  const from = before && before !== to ? findSession(workspace, before) : undefined;
  const target = to === null || before === to ? undefined : findSession(workspace, to);
  // Made later, a log would go by the new binding.
  for (const session of [from, target]) if (session) startLog(session);
  const log = from && readSaidLog(from);
  const own = log?.entriesOf(conversationKey(conversation)) ?? [];
  bind(workspace, conversation, to, role);
  if (target && STATE.binding(workspace, conversation).read()?.role !== 'evaluator')
    takeIn(target, conversation, log ? log.readAll(own) : journalledPrompts(workspace, conversation));
  if (from) eraseSaid(from, own);
}
