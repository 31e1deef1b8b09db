import path from 'node:path';
import { folderToolOf } from '../../core/documents/tools/recognise';
import { ifPossible, isInside, namesIn, relativePath, statOf } from '../files/disk';
import { runGit } from '../git/checkout';
import type { Workspace } from '../workspace';
import { adoptedPath, isThere } from './adoptedPath';

const MAX_NAMES = 300;

function foldersIn(folder: string): string[] {
  let folders: string[] = [];
  ifPossible(() => {
    const names = namesIn(folder).filter((name) => name !== '.git' && name !== 'node_modules');
    folders = names
      .slice(0, MAX_NAMES)
      .map((name) => path.join(folder, name))
      .filter((inner) => statOf(inner)?.isDirectory());
  });
  return folders;
}

/**
 * A folder down, across or up, under its name or with a date before that: `archive/2026-03-04-add-login`, or
 * `completed/` beside `active/`. Every feature has a `tasks.md`, so for such a file the feature's folder is looked for.
 */
function nearby({ tree, storeDir }: Workspace, link: string): string | undefined {
  const feature = folderToolOf(link);
  const moved = feature && !feature.tool.ticketFolders ? feature.folder : link;
  const [name, inside] = [path.basename(moved), link.slice(moved.length)];
  const parent = path.dirname(path.join(tree, moved));
  const above = isInside(tree, path.dirname(parent)) ? [path.dirname(parent)] : [];
  const found = [foldersIn(parent), [...above, ...above.flatMap(foldersIn)]].map((folders) =>
    folders
      .filter((folder) => !isInside(storeDir, folder))
      .flatMap((folder) =>
        namesIn(folder)
          .filter((other) => other.replace(/^\d{4}-\d\d-\d\d-/, '') === name || other === name)
          .map((other) => relativePath(tree, path.join(folder, other)) + inside),
      )
      .filter((other) => isThere(path.join(tree, other))),
  );
  // Of two archived changes of one name, the later.
  const [below = [], beside = []] = found;
  return below.at(-1) ?? (beside.length === 1 ? beside[0] : undefined);
}

/** A rename that is staged or committed, or else the one new file that is like it. */
function knownToGit(tree: string, link: string): string | undefined {
  const git = (...words: string[]): string[] => runGit(tree, ['--literal-pathspecs', ...words])?.split('\0') ?? [];
  const [last = ''] = git('log', '-1', '--format=%H', '--no-show-signature', '-z', '--', link);
  const wasCommitted = last !== '' && git('ls-tree', '--name-only', '-z', 'HEAD', '--', link)[0] === '';
  const base = wasCommitted ? `${last}^` : 'HEAD';
  const renames = git(
    'diff',
    '-M',
    '--name-status',
    '--diff-filter=R',
    '--relative',
    '--no-ext-diff',
    '-z',
    base,
    '--',
  );
  for (let at = 0; at + 2 < renames.length; at += 3) {
    const [from = '', to = ''] = renames.slice(at + 1, at + 3);
    const inside = from.slice(link.length);
    if (from === link) return to;
    if (from.startsWith(`${link}/`) && to.endsWith(inside)) return to.slice(0, -inside.length);
  }
  if (last === '' || wasCommitted) return undefined;
  const added = git('ls-files', '-z', '--others', '--exclude-standard').filter((file) => /\.md$/i.test(file));
  const alike = (['basename', 'dirname'] as const).map((part) =>
    added.filter((file) => path.posix[part](file) === path.posix[part](link)),
  );
  return alike.find(({ length }) => length === 1)?.[0];
}

/** Where an adopted file or folder that is gone seems to be now, from the project's root. */
export function findMoved(workspace: Workspace, given: string): string | undefined {
  const link = path.posix.normalize(given.replaceAll('\\', '/')).replace(/\/$/, '');
  const { tree } = workspace;
  if (isThere(adoptedPath(workspace, link)) || !isInside(tree, path.resolve(tree, link))) return undefined;
  let near: string | undefined;
  ifPossible(() => (near = nearby(workspace, link)));
  return near ?? knownToGit(tree, link);
}

/** Why an adopted file cannot be read, and what to do about it. */
export function missingMessage(workspace: Workspace, link: string): string {
  const moved = findMoved(workspace, link);
  const missing = `The adopted file ${link} does not exist`;
  if (moved) return `${missing}. It has moved to ${moved}: run "carryover adopt --moved" to follow it there.`;
  const inMain = workspace.tree !== workspace.root && isThere(path.join(workspace.root, link));
  return inMain ? `${missing} in this worktree. Git tracks it, so merge the commit that has it.` : `${missing}.`;
}
