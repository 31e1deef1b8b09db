import { isSubstantive } from '../../core/capture/request';
import { withoutLongPastes } from '../../core/said/pastes';
import { scoreSentences } from '../../core/said/rank';
import { typedText } from '../../core/said/typed';
import { maskSecrets } from '../../core/secrets';
import type { Session } from '../../store/sessions';
import { listConversations } from '../../store/state/conversations';
import { conversationKey } from '../../store/state/files';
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
import { mostTelling } from './sift';

/** A log that outgrows `max` is brought down to `trimmed`. */
const LOG_BYTES = { max: 4 * 1024 * 1024, trimmed: 3 * 1024 * 1024 };

/** What is kept of a prompt. Empty if none of it is the person's. */
export const wordsOf = (prompt: string): string => maskSecrets(withoutLongPastes(typedText(prompt)));

export function newStatement(text: string, at: string, conversation: string, size: number): NewStatement {
  const scores = isSubstantive(text) ? scoreSentences(text, false).map(({ score }) => score) : [];
  return { weight: scores.length > 0 ? Math.round(Math.max(...scores) * 10) / 10 : null, at, conversation, size, text };
}

/** A session that has no log yet may have prompts in its journals. They are numbered as they will be once it is made. */
function fromJournals({ workspace, id }: Session): SaidLog {
  const statements = listConversations(workspace).flatMap(({ agent, id: conversation, binding }) => {
    if (binding && (binding.session !== id || binding.role === 'evaluator')) return [];
    const caller = { kind: 'conversation', agent, id: conversation } as const;
    return readJournal(workspace, caller).flatMap((entry) => {
      const text = entry.type === 'request' && (binding ?? entry.session === id) ? wordsOf(entry.text) : '';
      return text ? [newStatement(text, entry.at, conversationKey(caller), Buffer.byteLength(text))] : [];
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
  if (size > LOG_BYTES.max) trimSaid(session, (entries) => mostTelling(entries, LOG_BYTES.trimmed));
}
