import path from 'node:path';
import { listTypesOf } from '../../core/history/listTypes';
import { lostRecords } from '../../core/history/recordChanges';
import { LIMITS } from '../../core/limits';
import { once } from '../../core/once';
import { contentHash } from '../cache/hash';
import { hasStamp, isSettled, stampOf } from '../cache/stamp';
import { isInside, relativePath, statOf } from '../files/disk';
import { decode } from '../files/encoding';
import { readBytes, readOnceFilled } from '../files/read';
import { explain, type Difference, type Step } from './explain';
import { whileLocked, type History } from './folder';
import { forgetWhatLeft } from './forget';
import {
  allSeen,
  firstLatest,
  folderOf,
  readLatest,
  setCrowdsAside,
  writeLatest,
  type Latest,
  type SeenFile,
} from './latest';
import { appendChanges, readChanges, replaceChanges, versionKey, type Author, type Change } from './log';
import type { FileChange, FileRole } from './log';
import { gitNews } from './reflog';
import { noteRemovedIds } from './removedIds';
import { isTrimDue, trim } from './trim';
import { hashOf, keepVersion, readVersion } from './versions';

export interface KeptFile extends FileRole {
  /** It was there before the store knew of it, so its first version is no addition. */
  readonly adopted?: boolean;
}

/** The files whose history is kept, by their path relative to the project. */
export type KeptFiles = ReadonlyMap<string, KeptFile>;

/** So few files are quicker to read again than to save their stamps. */
const UNSTAMPED_FILES = 50;
/** The longest that one look waits for saves that it has caught halfway. */
const SAVE_MS = 200;
/** Room for a BOM and a few line ends. */
const BLANK_BYTES = 16;

interface Update {
  readonly file: string;
  readonly seen: SeenFile | undefined;
  readonly bytes: Buffer | undefined;
  /** It is still there, and no longer the store's. */
  readonly isLeft?: boolean;
}

interface Survey {
  readonly kept: KeptFiles;
  readonly known: Latest['files'];
  readonly updates: readonly Update[];
  readonly hasChanged: boolean;
}

/** Lists the files to keep, less those in the folders that `isPassedOver` accepts. */
export type Lister = (isPassedOver: (folder: string) => boolean) => KeptFiles;

/** Every file whose stamp is not the one that was seen last. A quick survey leaves out the crowded folders. */
function survey(history: History, latest: Latest | undefined, list: Lister, isQuick: boolean): Survey {
  const { root } = history;
  const isPassedOver = (folder: string): boolean => isQuick && latest?.crowded?.[folder] !== undefined;
  const [kept, known] = [list(isPassedOver), isQuick ? (latest?.files ?? {}) : allSeen(history, latest)];
  const saveDeadline = once(() => performance.now() + SAVE_MS);
  const updates = [...new Set([...kept.keys(), ...Object.keys(known)])].flatMap((file): Update[] => {
    if (!kept.has(file) && isPassedOver(folderOf(file))) return [];
    const stats = statOf(root + path.sep + file);
    if (!stats) return known[file] ? [{ file, seen: undefined, bytes: undefined }] : [];
    const role = kept.get(file);
    if (!role) return [{ file, seen: undefined, bytes: undefined, isLeft: true }];
    if (hasStamp(stats, known[file]?.stamp) || !stats.isFile() || stats.size > LIMITS.fileBytes) return [];
    const [old, found] = [known[file], readBytes(path.join(root, file), stats)];
    const isJustEmptied = found?.length === 0 && old && old.version !== hashOf(found);
    const bytes = isJustEmptied ? readOnceFilled(path.join(root, file), saveDeadline()) : found;
    if (!bytes) return [];
    const content = contentHash(bytes);
    const version = old?.content === content ? old.version : hashOf(bytes);
    const mark = isSettled(stats) && !isJustEmptied ? { stamp: stampOf(stats) } : { content };
    return [{ file, bytes, seen: { session: role.session, kind: role.kind, version, ...mark } }];
  });
  return { kept, known, updates, hasChanged: updates.some(({ file, seen }) => seen?.version !== known[file]?.version) };
}

/**
 * Keeps whatever has changed since the last look, whoever changed it. `list` is asked afresh under the lock. Gives the
 * number that the next change will have.
 */
export async function keepOutsideChanges(history: History, list: Lister, quick: boolean): Promise<number> {
  const glance = readLatest(history);
  const { hasChanged, updates } = survey(history, glance, list, quick);
  const stamped = updates.filter(({ seen }) => seen?.stamp).length;
  if (!hasChanged && stamped < UNSTAMPED_FILES) return glance?.next ?? 1;

  return whileLocked(history, () => {
    const known = readLatest(history);
    const latest = known ?? firstLatest(history);
    const news = gitNews(history.root, latest.reflog);
    // What git or a removal did must be seen whole, to be told from other changes.
    const isQuick = quick && !news?.hasReset && !news?.moves.length && updates.every(({ seen }) => seen);
    const { kept, ...found } = survey(history, known, list, isQuick);
    latest.files = { ...found.known };
    const differences = found.updates.flatMap(({ file, seen, bytes, isLeft }): Difference[] => {
      const old = latest.files[file];
      latest.files[file] = seen ?? null;
      if (bytes) keepVersion(history, bytes);
      const before = old && old.version !== seen?.version ? readVersion(history, old.version) : undefined;
      const isNews = old ? before !== undefined : known !== undefined && !kept.get(file)?.adopted;
      const role = seen ?? old;
      return isNews && role && !isLeft ? [{ file, session: role.session, kind: role.kind, before, after: bytes }] : [];
    });
    if (!isQuick || !latest.crowded) setCrowdsAside(history, latest);
    const steps = differences.length > 0 ? explain(history.root, differences, news) : [];
    const left = steps.findLastIndex(({ git }) => git === 'switch');
    const changes = steps.map((step, at) => changeOf(history, latest, step, at < left ? latest.branch : news?.branch));
    save(history, Object.assign(latest, { reflog: news?.mark, branch: news?.branch }), changes);
    return latest.next;
  });
}

/** One write of ours. The path is absolute. */
export interface Write extends Omit<Difference, 'rolledBack'> {
  readonly isKept: boolean;
}

/** Keeps what one action wrote, as one change. `since` is what `keepOutsideChanges` gave before the action began. */
export function keepOwnChange(history: History, writes: readonly Write[], author: Author, since: number) {
  return whileLocked(history, (): Change => {
    const latest = readLatest(history) ?? firstLatest(history);
    const differences = writes.map(({ isKept, ...write }) => ({ ...write, file: nameIn(history, write.file) }));
    const seenMeanwhile = latest.next > since ? disown(history, differences, since) : new Set<string>();

    const missed = differences.flatMap((difference, at): Difference[] => {
      const { file, session, kind, before, after } = difference;
      const old = latest.files[file];
      const isInStep = old?.version === (before && hashOf(before));
      if (!writes[at]?.isKept || (!isInStep && seenMeanwhile.has(file))) return [];
      latest.files[file] = after ? { session, kind, version: hashOf(after), content: contentHash(after) } : null;
      return old && !isInStep ? [{ ...difference, before: readVersion(history, old.version), after: before }] : [];
    });
    const news = gitNews(history.root, undefined);
    const earlier = missed.length > 0 ? [changeOf(history, latest, { differences: missed }, news?.branch)] : [];
    const change = { ...changeOf(history, latest, { differences: joined(differences) }, news?.branch), ...author };
    save(history, Object.assign(latest, { reflog: news?.mark, branch: news?.branch }), [...earlier, change]);
    return change;
  });
}

export const nameIn = ({ root }: History, file: string): string =>
  isInside(root, file) ? relativePath(root, file) : file;

/** Takes our writes out of the changes of someone who saw them first. Gives the files that were seen to change. */
function disown(history: History, differences: readonly Difference[], since: number): Set<string> {
  const ours = new Set(
    differences.flatMap(({ file, before, after }) =>
      [before, after].map((bytes) => versionKey(file, bytes && hashOf(bytes))),
    ),
  );
  const isOurs = ({ file, before, after }: FileChange): boolean =>
    ours.has(versionKey(file, before)) && ours.has(versionKey(file, after));
  const all = readChanges(history);
  const recent = all.filter(({ number }) => number >= since);
  const mistaken = new Set(recent.filter(({ action, files }) => !action && files.some(isOurs)));
  const corrected = (change: Change): Change =>
    mistaken.has(change) ? { ...change, files: change.files.filter((file) => !isOurs(file)) } : change;
  if (mistaken.size > 0)
    replaceChanges(
      history,
      all.map(corrected).filter(({ files }) => files.length > 0),
    );
  return new Set(recent.flatMap(({ files }) => files.map(({ file }) => file)));
}

/** Two writes to one file are one, unless somebody else wrote in between. */
function joined(differences: readonly Difference[]): Difference[] {
  const result: Difference[] = [];
  const places = new Map<string, number>();
  for (const difference of differences) {
    const at = places.get(difference.file) ?? result.length;
    const earlier = result[at];
    if (earlier?.after && difference.before?.equals(earlier.after))
      result[at] = { ...earlier, after: difference.after };
    else places.set(difference.file, result.push(difference) - 1);
  }
  return result;
}

const isBlank = (bytes: Buffer): boolean => bytes.length < BLANK_BYTES && decode(bytes).text.trim() === '';

function changeOf(history: History, latest: Latest, { differences, git }: Step, branch: string | undefined): Change {
  const files = differences.map(({ before, after, ...rest }): FileChange => {
    const [old, next] = [before ? decode(before).text : '', after ? decode(after).text : ''];
    const types = before && git !== 'switch' ? listTypesOf(rest, old) : [];
    const lost = types.flatMap((type) => lostRecords(type, old, next));
    latest.trimmed.bytes += after?.length ?? 0;
    return {
      ...rest,
      before: before && keepVersion(history, before),
      after: after && keepVersion(history, after),
      ...(lost.length > 0 && { lost }),
      ...(before && after && isBlank(after) && !isBlank(before) && { emptied: true }),
    };
  });
  latest.trimmed.changes++;
  return { number: latest.next++, at: Date.now(), git, branch, files };
}

function save(history: History, latest: Latest, changes: readonly Change[]): void {
  appendChanges(history, changes);
  noteRemovedIds(
    history,
    changes.flatMap(({ files }) => files),
  );
  forgetWhatLeft(history, latest, changes);
  if (isTrimDue(latest, Date.now())) trim(history, latest, Date.now());
  writeLatest(history, latest);
}
