import type { DocumentType, Entry } from '../../core/documents/dialect';
import { readDocument } from '../../core/documents/document';
import { sameId } from '../../core/documents/ids';
import type { AnyRecord } from '../../core/merge/identity';
import type { Repository } from './repository';

/** What history says about records that share one id. */
export interface Lineage {
  /** The one that this branch had first. */
  readonly eldest: AnyRecord | undefined;
  /** The others came by a rebase or a stash, so they were made in this checkout. */
  readonly replayed: boolean;
  /** The one that whoever wrote this line, counted from 1, must have meant. */
  meantAt(file: string, line: number): AnyRecord | undefined;
}

interface Origin {
  /** Missing for a line that is not committed. */
  readonly commit?: string;
  readonly writtenAt: number;
  readonly text: string;
}

const UNCOMMITTED: Origin = { writtenAt: Infinity, text: '' };
const MAX_COMMITS = 100;

/** One reader per document, since several clashes ask about the same commits and files. */
export function lineageReader(
  repository: Repository,
  type: DocumentType<Entry>,
  index: string,
): (twins: readonly AnyRecord[]) => Lineage {
  const recordsAt = remembered((commit): readonly AnyRecord[] => {
    return readDocument(type, repository.textAt(commit, index) ?? '').records;
  });
  const originsIn = remembered((file) => blame(repository, file));
  const log = ['log', '--first-parent', '--no-show-signature', `-${MAX_COMMITS}`, '--format=%H %ct %P'];
  const commits = (repository.ask(...log, '--', repository.pathOf(index)) ?? '').split('\n').flatMap((row) => {
    const [commit, time, , secondParent] = row.split(' ');
    return commit ? [{ commit, time: Number(time), isMerge: secondParent !== undefined }] : [];
  });
  const workingTree = { time: Infinity, isMerge: repository.isMerging() };

  return (twins) => {
    const knownAt = (commit: string): AnyRecord[] =>
      twins.filter((twin) =>
        recordsAt(commit).some(
          ({ id, title, detail }) =>
            sameId(id, twin.id) && (title === twin.title || (detail && detail === twin.detail)),
        ),
      );
    const before = commits.findIndex(({ commit }) => knownAt(commit).length < twins.length);
    const older = commits[before] ? knownAt(commits[before].commit) : [];
    const meeting = commits[before - 1] ?? workingTree;
    const newer = twins.filter((twin) => !older.includes(twin));
    const replayed = older.length > 0 && !meeting.isMerge;

    return {
      eldest: older[0],
      replayed,
      meantAt(file, line) {
        const { commit, writtenAt } = originOf(originsIn(file), line - 1, (at) => repository.textAt(at, file) ?? '');
        const known = commit ? knownAt(commit) : twins;
        if (known.length === 1) return known[0];
        // A replayed commit holds both records, but keeps the date on which its author could see only one.
        return known.length > 1 && replayed && newer.length === 1 && writtenAt <= meeting.time ? newer[0] : undefined;
      },
    };
  };
}

/** By line, from 0. */
function blame(repository: Repository, file: string): Origin[] {
  const output = repository.ask('blame', '--line-porcelain', '--no-textconv', '-w', '--', repository.pathOf(file));
  const origins: Origin[] = [];
  let [commit, writtenAt] = ['', 0];
  for (const row of output?.split('\n') ?? []) {
    commit = /^[\da-f]{40,64}(?= )/.exec(row)?.[0] ?? commit;
    if (row.startsWith('author-time ')) writtenAt = Number(row.slice('author-time '.length));
    if (!row.startsWith('\t')) continue;
    const text = row.slice(1).trimEnd();
    origins.push(/[^0]/.test(commit) ? { commit, writtenAt, text } : { ...UNCOMMITTED, text });
  }
  return origins;
}

/**
 * Git mixes up equal lines, such as an `After: T-002` from each branch. Such a line goes with the nearest distinct line
 * above it, if that line's commit has the two together.
 */
function originOf(origins: readonly Origin[], index: number, textAt: (commit: string) => string): Origin {
  const uses = new Map<string, number>();
  for (const { text } of origins) uses.set(text, (uses.get(text) ?? 0) + 1);
  const above = origins.slice(0, index + 1).findLastIndex(({ text }) => uses.get(text) === 1);
  const anchor = origins[above];
  if (anchor?.commit && above < index) {
    const block = origins.slice(above, index + 1).map(({ text }) => text);
    const then = textAt(anchor.commit).split('\n');
    if (
      then
        .map((text) => text.trimEnd())
        .join('\n')
        .includes(block.join('\n'))
    )
      return anchor;
  }
  return origins[index] ?? UNCOMMITTED;
}

function remembered<T>(compute: (key: string) => T): (key: string) => T {
  const known = new Map<string, T>();
  return (key) => {
    const value = known.get(key) ?? compute(key);
    known.set(key, value);
    return value;
  };
}
