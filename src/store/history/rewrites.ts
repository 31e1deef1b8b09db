import path from 'node:path';
import { readDocument } from '../../core/documents/document';
import { listTypeOf, listTypesOf } from '../../core/history/listTypes';
import { missingFrom, reversed, withEditsBack, withoutRecords, withRecordsBack } from '../../core/history/reverse';
import { Refusal } from '../../core/refusal';
import { decode, encode } from '../files/encoding';
import { readBytes } from '../files/read';
import { isSame } from '../files/recording';
import { replaceBytes } from '../files/write';
import { confine } from '../workspace';
import type { Difference } from './explain';
import type { History } from './folder';
import type { Change, FileChange } from './log';
import type { Loss } from './losses';
import { onceUsedIn } from './removedIds';
import { hashOf, readVersion } from './versions';

/** Only our own writes to an agent's memory folder are kept under an absolute path. */
const placeOf = ({ root }: History, file: string): string =>
  path.isAbsolute(file) ? file : confine({ root }, path.join(root, file));

/** Works out each file's new bytes, and writes nothing. `rewrite` may be asked about one file several times. */
function planned(
  history: History,
  files: readonly FileChange[],
  rewrite: (change: FileChange, now: Buffer | undefined) => Buffer | undefined,
): Difference[] {
  const plan = new Map<string, Difference>();
  for (const change of files) {
    const { file, session, kind } = change;
    const earlier = plan.get(file);
    const before = earlier ? earlier.before : readBytes(placeOf(history, file));
    plan.set(file, { file, session, kind, before, after: rewrite(change, earlier ? earlier.after : before) });
  }
  return [...plan.values()].filter(({ before, after }) => !isSame(before, after));
}

function kept(history: History, { file }: FileChange, version: string | undefined): Buffer | undefined {
  const bytes = version === undefined ? undefined : readVersion(history, version);
  if (version !== undefined && !bytes)
    throw new Refusal('not-found', `That version of ${file} is no longer kept.`, 'Nothing was changed.');
  return bytes;
}

const textOf = (bytes: Buffer | undefined): string => (bytes ? decode(bytes).text : '');

/** In the encoding that the file has now. */
function rewritten(file: string, now: Buffer, change: (text: string) => string): Buffer {
  const decoded = decode(now);
  const text = change(decoded.text);
  if (text === decoded.text) return now;
  if (decoded.fault)
    throw new Refusal(
      'unreadable',
      `${file}, line ${decoded.fault.line}: ${decoded.fault.message}`,
      'Nothing was changed.',
    );
  return encode(text, decoded);
}

/**
 * What takes these changes back: the very bytes where a file has not changed since, and otherwise a merge that keeps
 * what came later. Refuses them all if a later change touched the same thing.
 */
export function planReversal(history: History, changes: readonly Change[]): Difference[] {
  const files = changes.flatMap((change) => change.files).reverse();
  const hasDocuments = files.some(({ kind }) => kind !== 'state');
  // Half a session is of no use to anyone.
  const makesSession = files.some(({ kind, before }) => kind === 'plan' && !before);
  return planned(history, files, (change, now) => {
    const { file, kind } = change;
    const version = now && hashOf(now);
    if (version === change.after) return kept(history, change, change.before);
    // Who holds a ticket now is no reason to keep the ticket as it is.
    if (version === change.before || (kind === 'state' && hasDocuments)) return now;
    const changedSince = new Refusal(
      'changed',
      `The same part of ${file} has been changed since.`,
      'Nothing was changed.',
    );
    if (!now || kind === 'state' || makesSession) throw changedSince;

    const type = listTypeOf(change);
    const after = textOf(kept(history, change, change.after));
    // A list that the change made is in use by now, so only its first records go.
    const before = change.before ? textOf(kept(history, change, change.before)) : type && withoutRecords(type, after);
    return rewritten(file, now, (text) => {
      const result =
        before === undefined ? undefined : reversed(type, { before, after, now: text }, onceUsedIn(history, file));
      if (result === undefined) throw changedSince;
      return result;
    });
  });
}

/** Whether `after` is only the start of `before`, or `before` less some lines. */
function isCutFrom(before: string, after: string): boolean {
  const rest = after.split(/\r?\n/).filter((line) => line.trim());
  let found = 0;
  for (const line of before.split(/\r?\n/)) if (line === rest[found]) found++;
  return found === rest.length || before.startsWith(after);
}

/** What brings back all that a loss took and is still missing. It removes nothing, and every later change stands. */
export function planRecovery(history: History, { files }: Pick<Loss, 'files'>): Difference[] {
  return planned(history, files, (change, now) => {
    const { file, lost = [] } = change;
    const isWhole = change.rolledBack === true || change.emptied === true || !change.after;
    if (!now) return isWhole || lost.length > 0 ? kept(history, change, change.before) : undefined;

    const [type, isTaken] = [listTypeOf(change), onceUsedIn(history, file)];
    const [before, after] = [textOf(kept(history, change, change.before)), textOf(kept(history, change, change.after))];
    // With the records come the headings and notes that were cut along with them.
    if (hashOf(now) === change.after && isCutFrom(before, after)) return kept(history, change, change.before);
    return rewritten(file, now, (text) => {
      const edited = isWhole ? withEditsBack(type, { before, after, now: text }, isTaken) : text;
      return listTypesOf(change, before).reduce((mended, each) => {
        const missing = missingFrom(readDocument(each, mended).records, lost);
        return withRecordsBack(each, { before, now: mended }, missing, isTaken);
      }, edited);
    });
  });
}

/** New files first and removals last, so that an index never points at a file that is not there. */
const turnOf = ({ before, after, kind }: Difference): number => (!after ? 2 : !before && kind === 'file' ? 0 : 1);

/** All or none: if one file cannot be written, those before it are put back. */
export async function carryOut(history: History, plan: readonly Difference[]): Promise<void> {
  const done: Difference[] = [];
  try {
    for (const step of plan.toSorted((a, b) => turnOf(a) - turnOf(b))) {
      await replaceBytes(placeOf(history, step.file), step.before, step.after);
      done.push(step);
    }
  } catch (error) {
    for (const { file, before, after } of done.reverse()) await replaceBytes(placeOf(history, file), after, before);
    throw error;
  }
}
