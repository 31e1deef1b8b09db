import { fingerprintOf } from '../../core/said/statement';
import { shortHash } from '../../core/text';
import { findSession, type Session } from '../../store/sessions';
import { bind, type Role } from '../../store/state/conversations';
import { conversationKey, STATE, type ConversationRef } from '../../store/state/files';
import { eraseSaid, readSaidLog } from '../../store/state/said';
import type { Workspace } from '../../store/workspace';
import { keepSaid, newStatement, saidLog, wordsOf } from './keep';

/** A prompt that was sent before the hooks saw the conversation in this session. */
interface EarlierPrompt {
  readonly at: string;
  readonly text: string;
  readonly size?: number;
}

/** Adds those that the session does not have, and that the person has not had forgotten. */
export function takeIn(session: Session, conversation: ConversationRef, prompts: readonly EarlierPrompt[]): void {
  if (prompts.length === 0) return;
  const key = conversationKey(conversation);
  const log = saidLog(session);
  const entries = log.entries();
  const printsOf = (isOwn: boolean): Set<string> =>
    new Set(
      log
        .read(entries.filter((entry) => (entry.conversation === key) === isOwn))
        .map(({ text }) => fingerprintOf(text)),
    );
  const forgotten = STATE.forgotten(session.workspace)
    .read()
    .flatMap((each) => (each.session === session.id || each.conversation === key ? [each.hash] : []));
  const own = printsOf(true);
  const missing = prompts.flatMap(({ at, text: prompt, size = Buffer.byteLength(prompt) }) => {
    const text = wordsOf(prompt);
    const print = fingerprintOf(text);
    return text && !own.has(print) && !forgotten.includes(shortHash(print)) ? [{ at, text, size, print }] : [];
  });
  if (missing.length === 0) return;
  // A fork's transcript repeats its parent's prompts.
  const others = printsOf(false);
  const taken = missing.filter(({ print }) => !others.has(print));
  keepSaid(
    session,
    taken.map(({ text, at, size }) => newStatement(text, at, key, size)),
  );
}

/** Binds a conversation. What was said to it goes with it, and with no session it is withdrawn. */
export function rebind(workspace: Workspace, conversation: ConversationRef, to: string | null, role?: Role): void {
  const before = STATE.binding(workspace, conversation).read()?.session;
  const from = before && before !== to ? findSession(workspace, before) : undefined;
  const log = from && readSaidLog(from);
  const own = log?.entries().filter((entry) => entry.conversation === conversationKey(conversation)) ?? [];
  bind(workspace, conversation, to, role);
  if (!from || !log || own.length === 0) return;
  const target = to === null ? undefined : findSession(workspace, to);
  if (target)
    takeIn(
      target,
      conversation,
      own.flatMap((entry) => log.read([entry]).map(({ text }) => ({ ...entry, text }))),
    );
  eraseSaid(from, own);
}
