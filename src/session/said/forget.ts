import path from 'node:path';
import { Refusal } from '../../core/refusal';
import { copyTest, mayEcho } from '../../core/said/copies';
import { fingerprintOf, type Statement } from '../../core/said/statement';
import { shortHash } from '../../core/text';
import { namesIn, readIfPresent, replaceFile } from '../../store/files/disk';
import { historyOf } from '../../store/history/folder';
import { forgetInHistory } from '../../store/history/forget';
import type { Session } from '../../store/sessions';
import { STATE } from '../../store/state/files';
import { eraseSaid, noteForgotten } from '../../store/state/said';
import { saidLog, startLog } from './keep';

/** Removes a statement, its exact repeats and every copy in the local state and the history. Tracked files are left as they are. */
export async function forgetStatement(session: Session, number: number): Promise<Statement> {
  startLog(session);
  const log = saidLog(session);
  const statements = log.readAll();
  const statement = statements.find((each) => each.number === number);
  if (!statement) {
    const hint = 'Run "carryover said" to see them all.';
    throw new Refusal('not-found', `No statement ${number} in session "${session.id}".`, hint);
  }
  const same = statements.filter(({ text }) => text === statement.text);
  const hash = shortHash(fingerprintOf(statement.text));
  for (const conversation of new Set(same.map((each) => each.conversation)))
    noteForgotten(session.workspace, { hash, session: session.id, conversation });

  // The statement goes last, so that the command can be run again if it is killed halfway.
  const isCopy = copyTest(statement.text);
  const holdsIt: FieldTest = (key, text) =>
    key === 'reply' ? mayEcho(text, statement.text) : TEXT_FIELDS.has(key) && isCopy(text);
  for (const file of filesWithWords(session)) scrub(file, holdsIt);
  await forgetInHistory(historyOf(session.workspace), isCopy);
  const numbers = new Set(same.map((each) => each.number));
  eraseSaid(
    session,
    log.entries().filter((entry) => numbers.has(entry.number)),
  );
  return statement;
}

/** Those of every conversation that was ever in the session, since one that has left may still hold a copy. */
function filesWithWords(session: Session): string[] {
  const { workspace, id } = session;
  const folder = STATE.conversations(workspace).writablePath();
  const ofConversations = namesIn(folder).flatMap((key) => {
    const files = namesIn(path.join(folder, key)).filter((name) => /\.jsonl?$/.test(name));
    const paths = files.map((name) => path.join(folder, key, name));
    return paths.some((file) => readIfPresent(file)?.includes(JSON.stringify(id))) ? paths : [];
  });
  return [...ofConversations, STATE.caughtQuestions(session).writablePath()];
}

/** The fields of state files that hold the person's words. */
const TEXT_FIELDS = new Set(['text', 'request', 'question', 'answer']);

type FieldTest = (key: string, text: string) => boolean;

/** A line of JSON that holds a copy is dropped. In a file of one value, only the copy is. */
function scrub(file: string, holdsIt: FieldTest): void {
  const text = readIfPresent(file);
  if (text === undefined) return;
  const isLines = file.endsWith('.jsonl');
  const scrubbed = (isLines ? text.split('\n') : [text]).flatMap((json) => {
    let copies = 0;
    try {
      const value: unknown = JSON.parse(json, (key, part: unknown) => {
        if (typeof part !== 'string' || !holdsIt(key, part)) return part;
        copies++;
        return key === 'request' || key === 'reply' ? undefined : '';
      });
      return copies === 0 ? [json] : isLines ? [] : [JSON.stringify(value, null, 2)];
    } catch {
      // What a crash cut short is of no use to anyone, and may hold the words.
      return holdsIt('text', json) ? [] : [json];
    }
  });
  if (scrubbed.join('\n') !== text) replaceFile(file, scrubbed.join('\n'));
}
