import { createHash } from 'node:crypto';
import path from 'node:path';
import { covers } from '../../core/globs';
import { findCheckout, isRepository } from '../../store/git/checkout';
import { Listing } from '../../store/git/listing';
import { WorkTree } from '../../store/git/workTree';
import type { Workspace } from '../../store/workspace';
import { hashFiles, type FileHash } from './fileHashes';
import { filesIn, projectFiles } from './projectFiles';
import { storePlaces, storeTest, withoutStore } from './storeFiles';

/** The project's files as they are now, without the store's. */
export interface Tree {
  /** Each file with a hash of what it holds. It is the same whether a change is staged, committed or neither. */
  content(): Listing;
  /** Files of which a commit would hold a version that is not the one in the tree. */
  readonly stagedApart: readonly string[];
  readonly uncommitted: readonly string[];
  /** Outside git, no file counts as uncommitted. */
  readonly isInGit: boolean;
}

/** With more files than this that git is told not to look at, it is a sparse checkout, and they are not there. */
const MAX_HIDDEN = 1000;

const ownHead = ({ hash }: FileHash): string => `H ${hash}`;

function outsideGit(workspace: Workspace): Tree {
  const content = (): Listing => {
    const hashes = [...hashFiles(workspace, projectFiles(workspace))];
    return new Listing().with(new Map(hashes.map(([name, hash]) => [name, ownHead(hash)])));
  };
  return { content, stagedApart: [], uncommitted: [], isInGit: false };
}

/** Git's index has a hash of every file that has not changed, so only the others are read. */
export function readTree(workspace: Workspace): Tree {
  const git = findCheckout(workspace.tree) && new WorkTree(workspace.tree);
  const index = git?.index();
  if (!git || !index) return outsideGit(workspace);
  const isStore = storeTest(workspace);
  const nearStore = storePlaces(workspace).flatMap((place) => index.pathsStartingWith(place));
  const excluded = withoutStore(workspace, isStore, nearStore);
  const status = git.status(excluded);
  // A project may lie in a folder that the repository around it ignores.
  if (!status || (index.isEmpty && status.unstaged.length === 0)) return outsideGit(workspace);

  const attributeFiles = [...index.pathsHolding('.gitattributes\0', 'path'), ...status.unstaged];
  const filtered = new Set(
    git.filtered(
      attributeFiles.filter((file) => file.endsWith('.gitattributes')),
      excluded,
    ),
  );
  const staged = status.staged.filter((file) => !isStore(file));
  // With its filter off, git cannot tell whether a file has changed.
  const unstaged = new Set(status.unstaged.filter((file) => !isStore(file) && !filtered.has(file)));

  const content = (): Listing => {
    const skipped = ['S 1', 's 1'].flatMap((tag) => index.pathsHolding(tag, 'head'));
    const hidden = [...index.pathsHolding('h 1', 'head'), ...(skipped.length > MAX_HIDDEN ? [] : skipped)];
    const links = new Set(index.pathsHolding(' 120000 ', 'head'));
    const inner = [...index.pathsHolding(' 160000 ', 'head'), ...[...unstaged].filter((file) => file.endsWith('/'))];
    const byGit = new Set([...unstaged, ...hidden].filter((file) => !filtered.has(file)));
    const names = new Set([
      ...unstaged,
      ...hidden,
      ...links,
      ...filtered,
      ...inner,
      ...filesOfRepositories(workspace, inner),
    ]);
    const hashes = hashFiles(
      workspace,
      [...names].filter((file) => !isStore(file)),
      { git, names: byGit },
    );
    const headOf = (name: string): string | undefined => {
      const hashed = hashes.get(name);
      if (!hashed?.isGits) return hashed && ownHead(hashed);
      const isExecutable = git.trustsMode ? hashed.isExecutable : index.headOf(name)?.includes(' 100755 ');
      return `H ${isExecutable ? '100755' : '100644'} ${hashed.hash} 0`;
    };
    return index.with(new Map([...names, ...nearStore.filter(isStore)].map((name) => [name, headOf(name)])));
  };
  return {
    content,
    stagedApart: staged.filter((file) => unstaged.has(file)),
    uncommitted: [...new Set([...staged, ...unstaged])],
    isInGit: true,
  };
}

/** Of submodules, and of clones inside the project. */
const filesOfRepositories = ({ tree }: Workspace, folders: readonly string[]): string[] =>
  folders
    .filter((folder) => isRepository(path.join(tree, folder)))
    .flatMap((folder) => filesIn(path.join(tree, folder)).map((file) => path.posix.join(folder, file)));

export const coveredBy = (paths: readonly string[] | undefined, file: string): boolean =>
  !paths?.length || paths.some((glob) => covers(glob, file));

/** Paths that match no file are a slip, and stand for the whole tree: else one pass would last for ever. */
export function partOf(content: Listing, paths: readonly string[] | undefined): Listing {
  const covered = paths?.length ? content.filter((file) => coveredBy(paths, file)) : content;
  return covered.isEmpty ? content : covered;
}

export const digestOf = ({ bytes }: Listing): string => createHash('sha1').update(bytes).digest('hex');
