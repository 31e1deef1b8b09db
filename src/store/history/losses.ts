import path from 'node:path';
import { parseDetailName } from '../../core/documents/detailName';
import { versionKey, type Change, type FileChange } from './log';

/** What one destructive act took. A look in the middle of the act may have split it into several changes. */
export interface Loss {
  /** That of its last change. */
  readonly number: number;
  /** Oldest first. */
  readonly changes: readonly Change[];
  readonly files: readonly FileChange[];
}

const ONE_ACT_MS = 60_000;

/** A file that was renamed, or moved with its folder, is not lost. */
function movedIn({ files }: Change): (gone: FileChange) => boolean {
  const marksOf = (file: string, version: string | undefined): string[] => {
    const id = parseDetailName(path.posix.basename(file), '')?.id;
    return [version ?? '', ...(id ? [`${path.posix.dirname(file)} ${id}`] : [])];
  };
  const arrived = new Set(files.flatMap(({ file, before, after }) => (before ? [] : marksOf(file, after))));
  // A log is named after its day, which reads like an id.
  return ({ file, before }) => marksOf(file, before).some((mark) => arrived.has(mark) && !/ \d+$/.test(mark));
}

function takenBy(change: Change): FileChange[] {
  if (change.git === 'switch' || change.reverses) return [];
  if (change.action && !change.files.some(({ lost }) => lost)) return [];
  const isMoved = movedIn(change);
  return change.files.filter(
    (file) =>
      file.kind !== 'state' &&
      (file.after ? (file.lost ?? file.rolledBack ?? file.emptied) : file.before && !isMoved(file)),
  );
}

/** Those of this branch, newest first. `files` leaves out whatever a later change is seen to have brought back. */
export function lossesIn(changes: readonly Change[]): Loss[] {
  const losses: { number: number; changes: Change[]; files: FileChange[] }[] = [];
  const [reversed, laterVersions] = [new Set<number>(), new Set<string>()];
  let hasSwitched = false;
  for (const change of changes.toReversed()) {
    const isHere = !hasSwitched || change.branch === changes.at(-1)?.branch;
    const taken = isHere ? takenBy(change) : [];
    const files = taken.filter(
      ({ file, before }) => !reversed.has(change.number) && !laterVersions.has(versionKey(file, before)),
    );
    const next = losses.at(-1);
    if (taken.length > 0 && next && isSameAct(change, next)) {
      next.changes.unshift(change);
      next.files = files.concat(next.files);
    } else if (taken.length > 0) losses.push({ number: change.number, changes: [change], files });

    if (reversed.has(change.number)) continue;
    for (const number of change.reverses ?? []) reversed.add(number);
    if (change.git === 'switch') hasSwitched = true;
    else for (const { file, after } of change.files) laterVersions.add(versionKey(file, after));
  }
  return losses;
}

/** Such as `git reset --hard && git clean -fd`, which take different files. */
function isSameAct(change: Change, { changes: [next], files }: Loss): boolean {
  if (!next || change.action || next.action || next.number !== change.number + 1) return false;
  const taken = new Set(files.map(({ file }) => file));
  return next.at - change.at < ONE_ACT_MS && change.files.every(({ file }) => !taken.has(file));
}
