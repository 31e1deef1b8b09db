import { isSubstantive } from '../../core/capture/request';
import { withoutLongPastes } from '../../core/said/pastes';
import { scoreSentences } from '../../core/said/rank';
import { typedText } from '../../core/said/typed';
import { maskSecrets } from '../../core/secrets';
import type { Session } from '../../store/sessions';
import { listConversations } from '../../store/state/conversations';
import { conversationKey, type ConversationRef } from '../../store/state/files';
import { readJournal } from '../../store/state/journal';
import {
  appendSaid,
  createSaidLog,
  readSaidLog,
  SaidLog,
  saidLogSize,
  trimSaid,
  type NewStatement,
} from '../../store/state/said';
import type { Workspace } from '../../store/workspace';
import { sift } from './sift';

/** A log that outgrows `max` is brought down to `trimmed`. */
const LOG_BYTES = { max: 4 * 1024 * 1024, trimmed: 3 * 1024 * 1024 };

/** What is kept of a prompt. Empty if none of it is the person's. */
export const wordsOf = (prompt: string): string => maskSecrets(withoutLongPastes(typedText(prompt)));

/** `sentences` are those of the text, where the caller has them. */
export function newStatement(
  statement: Omit<NewStatement, 'weight' | 'typed'>,
  sentences = scoreSentences(statement.text, false),
): NewStatement {
  const { text } = statement;
  // A document that is all there is to a prompt has sentences only as the session's opening request.
  const counted = !isSubstantive(text) ? [] : sentences.length > 0 ? sentences : scoreSentences(text, true);
  const weight = Math.round(Math.max(-9, ...counted.map(({ score }) => score)) * 10) / 10;
  return { ...statement, weight, typed: counted.reduce((sum, each) => sum + Buffer.byteLength(each.text), 0) };
}

/** A prompt that was sent before the session's log could keep it. */
export interface EarlierPrompt {
  readonly at: string;
  readonly text: string;
  readonly size?: number;
}

export const journalledPrompts = (workspace: Workspace, { agent, id }: ConversationRef) =>
  readJournal(workspace, { kind: 'conversation', agent, id }).flatMap((entry) =>
    entry.type === 'request' ? [{ at: entry.at, text: entry.text, session: entry.session }] : [],
  );

/** A session that has no log yet may have prompts in its journals. They are numbered as they will be once it is made. */
function fromJournals({ workspace, id }: Session): SaidLog {
  const statements = listConversations(workspace).flatMap(({ binding, ...owner }) => {
    if (binding && (binding.session !== id || binding.role === 'evaluator')) return [];
    const conversation = conversationKey(owner);
    return journalledPrompts(workspace, owner).flatMap(({ at, text: prompt, session }) => {
      const text = binding || session === id ? wordsOf(prompt) : '';
      return text ? [newStatement({ text, at, conversation, size: Buffer.byteLength(text) })] : [];
    });
  });
  return SaidLog.of(statements.sort((a, b) => (a.at < b.at ? -1 : Number(a.at > b.at))));
}

/** It writes nothing. */
export const saidLog = (session: Session): SaidLog => readSaidLog(session) ?? fromJournals(session);

/** Makes the log if there is none, and gives its size. */
export function startLog(session: Session): number {
  const size = saidLogSize(session);
  if (size === undefined) createSaidLog(session, fromJournals(session));
  return size ?? 0;
}

export function keepSaid(session: Session, statements: readonly NewStatement[]): void {
  const size = startLog(session);
  appendSaid(session, statements);
  if (size > LOG_BYTES.max)
    trimSaid(
      session,
      (log) => sift(log, { maxBytesOf: () => LOG_BYTES.trimmed, bytesOf: ({ start, end }) => end - start }).statements,
    );
}
