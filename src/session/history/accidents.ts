import { keyOf, type HashedKind } from '../../core/briefing/keys';
import { textKind } from '../../core/briefing/kind';
import { quote } from '../../core/briefing/quote';
import { FAILURES } from '../../core/documents/failures';
import { count } from '../../core/limits';
import { historyOf } from '../../store/history/folder';
import { readChanges, versionKey, type Change } from '../../store/history/log';
import type { Loss } from '../../store/history/losses';
import type { Session } from '../../store/sessions';
import { sameConversation, type Caller } from '../../store/state/conversations';
import type { BriefingAddition } from '../briefing/addition';
import { markOf, readDismissals } from '../inbox/dismissals';
import { waitingOf } from '../inbox/losses';
import { changedRecords, differencesOf, type ChangedRecord } from './describe';
import { alarmingLosses, nameOfRecord, type OpenLoss } from './losses';

const NAMED = 8;
/** Each costs a parse, and a conversation hears of an accident long before so many have followed. */
const FOLLOWED_CHANGES = 10;

/** A record that somebody deleted from its file by hand may well be a ruling. These are not. */
const isAccident = ({ changes, files }: Loss): boolean =>
  changes.some(({ git, command }) => git ?? command) ||
  files.some(({ rolledBack, emptied, after, kind }) => rolledBack ?? ((emptied ?? !after) && kind !== 'file'));

/** Losses of this session's records that are still gone, and that the person has not dismissed. Newest first. */
export function accidentsIn(session: Session): OpenLoss[] {
  const isOwn = (loss: Loss): boolean => loss.files.some((file) => (file.session ?? session.id) === session.id);
  const losses = alarmingLosses(session.workspace, (loss) => isOwn(loss) && isAccident(loss));
  const dismissed = losses.length > 0 ? readDismissals(session) : undefined;
  return losses.filter((loss) => !dismissed?.has(markOf(waitingOf(loss))) && !isStartedOver(session, loss));
}

export const keysOf = (records: readonly ChangedRecord[], session: string): string[] =>
  records
    .filter((record) => record.session === session)
    .flatMap(({ kind, id }) => [
      keyOf(kind === FAILURES.noun ? 'failure' : (kind as HashedKind), id),
      keyOf('description', id),
    ]);

/** The keys of the records whose last change was one of these accidents, and so nobody's ruling. */
export function keysTakenBy(accidents: readonly OpenLoss[], session: Session): Set<string> {
  const { workspace, id } = session;
  const history = accidents.length > 0 ? historyOf(workspace) : undefined;
  const taken = new Set<string>();
  if (!history) return taken;
  const oldest = Math.min(...accidents.map(({ number }) => number));
  for (const change of changesOf(session)
    .filter(({ number }) => number >= oldest)
    .slice(-FOLLOWED_CHANGES)) {
    const accident = accidents.find(({ changes }) => changes.some(({ number }) => number === change.number));
    for (const key of keysOf(accident?.records ?? changedRecords(differencesOf(history, change)), id)) {
      if (accident) taken.add(key);
      else taken.delete(key);
    }
  }
  return taken;
}

function changesOf({ workspace, id }: Session): Change[] {
  const history = historyOf(workspace);
  return history ? readChanges(history).filter(({ files }) => files.some(({ session }) => session === id)) : [];
}

/** What the session's last change was, if it was git's move to other commits, or gave back what an accident took. */
export function lastUpheaval(session: Session): 'switch' | 'return' | undefined {
  const [last, previous] = changesOf(session).slice(-2).reverse();
  if (last?.git === 'switch') return 'switch';
  if (!last || !previous || !(previous.git === 'reset' || previous.command)) return undefined;
  const taken = new Set(previous.files.map(({ file, before }) => versionKey(file, before)));
  return last.files.every(({ file, after }) => taken.has(versionKey(file, after))) ? 'return' : undefined;
}

/** The person deleted the session, and has made another of its name. */
function isStartedOver(session: Session, { number, cause }: OpenLoss): boolean {
  const isNew = (change: Change): boolean => change.action === 'session new' && change.by?.kind === 'person';
  return !cause.by && changesOf(session).some((change) => change.number > number && isNew(change));
}

export function recordList(records: readonly ChangedRecord[], session: string): string {
  const name = (record: ChangedRecord): string => {
    const part = record.isWholeDetail ? 'the file of ' : record.change === 'changed' ? 'a change to ' : '';
    return quote(part + nameOfRecord(record), 80);
  };
  const own = records.filter((record) => (record.session ?? session) === session);
  const shown = own.slice(0, NAMED).map(name);
  const more = records.length - shown.length;
  if (shown.length === 0) return `${count(more)} of other sessions`;
  return shown.join('; ') + (more > 0 ? `; and ${count(more)} more` : '');
}

/** What happened, as far as that is known. */
export function accidentLine({ cause, files, records }: OpenLoss, session: string, reader: Caller): string {
  const { by, command, git } = cause;
  const isOwn = by?.kind === 'conversation' && reader.kind === 'conversation' && sameConversation(by, reader);
  const known = command && `${isOwn ? 'Your' : "Another conversation's"} ${quote(command, 80)}`;
  const removal = files.some(({ emptied }) => emptied) ? 'The emptying of a file' : 'A deletion of files';
  const guessed = files.some(({ rolledBack }) => rolledBack) ? 'A git checkout or restore' : removal;
  return `${known ?? (git ? 'A git reset or git stash' : guessed)} took: ${recordList(records, session)}`;
}

export const NO_RULING = 'That is no ruling on them: they hold until the user says otherwise.';

export function restoreAdvice(accidents: readonly OpenLoss[], command: string): string {
  const mayBeStashed = accidents.some(({ cause }) => cause.command?.includes('stash') ?? cause.git);
  const first = mayBeStashed ? 'After a stash, git stash pop brings them back. Otherwise tell' : 'Tell';
  return `Do not type them in again. ${first} the user, and run ${command} restore if they agree.`;
}

export const lossKinds: BriefingAddition = ({ session, caller, audience, state }) => {
  const accidents = audience === 'implementer' ? accidentsIn(session) : [];
  const lines = accidents.map((accident) => accidentLine(accident, session.id, caller));
  const advice = lines.length > 0 ? [restoreAdvice(accidents, state.command)] : [];
  return [
    { ...textKind('losses', 'state', `Records were lost. ${NO_RULING}`, 24, [...lines, ...advice]), lineScale: 2 },
  ];
};
