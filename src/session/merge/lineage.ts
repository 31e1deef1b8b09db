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
  const linesAt = remembered((commit) => remembered((file) => (repository.textAt(commit, file) ?? '').split('\n')));
  const originsIn = remembered((file) => blame(repository, file));
  const log = ['log', '--first-parent', '--no-show-signature', `-${MAX_COMMITS}`, '--format=%H %ct %P'];
  const commits = (repository.ask(...log, '--', repository.pathOf(index)) ?? '').split('\n').flatMap((row) => {
    const [commit, time, ...parents] = row.split(' ');
    return commit ? [{ commit, time: Number(time), parents }] : [];
  });
  const workingTree = { time: Infinity, parents: repository.isMerging() ? ['HEAD', 'MERGE_HEAD'] : ['HEAD'] };
  const replaying = repository.replaying();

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
    const replayed = older.length > 0 && meeting.parents.length < 2;

    return {
      eldest: older[0],
      replayed,
      meantAt(file, line) {
        const id = twins[0]?.id ?? '';
        const passage = passageAt(originsIn(file), line - 1);
        const wanted = comparable(
          passage.map(({ text }) => text),
          id,
        );
        const isIn = (commit: string): boolean => comparable(linesAt(commit)(file), id).includes(wanted);
        // Until a rebase ends, the commit that it replays still shows what its author could see.
        const sides = replaying ? [replaying.onto, replaying.commit] : meeting.parents;
        const [parent, otherParent] = sides.length > 1 ? sides.filter(isIn) : [];
        const [first = UNCOMMITTED, last = first] = [passage[0], passage.at(-1)];
        const blamed = first.commit && isIn(first.commit) ? first : last;
        const { commit, writtenAt } =
          parent && !otherParent && passage.length > 0 ? { ...blamed, commit: parent } : blamed;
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
 * The line, with those above it up to one that stands only once in the file. Git's blame alone mixes up equal lines,
 * such as an `After: T-002` from each branch.
 */
function passageAt(origins: readonly Origin[], index: number): readonly Origin[] {
  const uses = new Map<string, number>();
  for (const { text } of origins) uses.set(text, (uses.get(text) ?? 0) + 1);
  const upTo = origins.slice(0, index + 1);
  return upTo.slice(
    Math.max(
      0,
      upTo.findLastIndex(({ text }) => uses.get(text) === 1),
    ),
  );
}

/** Whole lines, less the numbers of other ids, which the merge itself may have changed. */
function comparable(lines: readonly string[], id: string): string {
  const text = lines.map((line) => line.trimEnd()).join('\n');
  return `\n${text.replace(/\b[A-Za-z]+-\d+/g, (other) => (sameId(other, id) ? id : '#'))}\n`;
}

function remembered<T>(compute: (key: string) => T): (key: string) => T {
  const known = new Map<string, T>();
  return (key) => {
    const value = known.get(key) ?? compute(key);
    known.set(key, value);
    return value;
  };
}
