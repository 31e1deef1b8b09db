import path from 'node:path';
import type { Language } from '../core/documents/words';
import { Refusal } from '../core/refusal';
import { isInside, realPath, relativePath, statOf } from './files/disk';
import type { LockOptions } from './files/lock';
import { ancestorsOf, findCheckout } from './git/checkout';
import { isStoreFolder } from './layout';
import type { Problem } from './problem';
import { DEFAULT_SETTINGS, readSettings, SETTINGS_FILE, type Settings } from './settings';

export interface Workspace extends LockOptions {
  /** The project folder that holds the store. Nothing outside it and `tree` is read or written as a document. */
  readonly root: string;
  /** The same folder in the caller's own checkout, which differs in a linked worktree. Paths in records mean this one. */
  readonly tree: string;
  /** It need not exist yet. */
  readonly storeDir: string;
  /** `~/.carryover`. Without it, no history is kept. */
  readonly userDir?: string | undefined;
  readonly settings: Settings;
  readonly problems: readonly Problem[];
}

export interface WorkspaceOptions extends Pick<Workspace, 'userDir'> {
  /** Unless the project's settings name one. */
  readonly language?: Language;
  /** Where a store would be made if there is none: at the top of the repository, or in the folder itself. */
  readonly newStoreAt?: 'repository' | 'folder';
}

/** The nearest project with a store or settings, from `folder` up to the top of its repository. */
export function findWorkspace(
  folder: string,
  { language = DEFAULT_SETTINGS.language, newStoreAt = 'repository', userDir }: WorkspaceOptions = {},
): Workspace {
  const start = realPath(path.resolve(folder));
  if (!statOf(start)?.isDirectory())
    throw new Refusal('not-found', `There is no folder ${folder}.`, 'Check the path given to -C.');
  const checkout = findCheckout(start);
  const twinOf = (tree: string): string =>
    checkout?.main ? path.join(checkout.main, path.relative(checkout.top, tree)) : tree;
  const isProject = (root: string): boolean =>
    statOf(path.join(root, SETTINGS_FILE)) !== undefined || isStoreFolder(path.join(root, DEFAULT_SETTINGS.store));

  const candidates = ancestorsOf(start).filter((tree) => tree.length >= (checkout?.top.length ?? 0));
  const found = candidates.find((tree) => isProject(tree) || (twinOf(tree) !== tree && isProject(twinOf(tree))));
  const tree = found ?? (newStoreAt === 'repository' ? checkout?.top : undefined) ?? start;

  const own = readSettings(tree);
  const main = twinOf(tree) === tree ? own : readSettings(twinOf(tree));
  const separate = (own.given.worktrees ?? main.given.worktrees) === 'separate';
  const [root, { given, problems }] = separate ? [tree, own] : [twinOf(tree), main];
  const settings = { ...DEFAULT_SETTINGS, language, ...given };
  const workspace = { root, tree, storeDir: path.resolve(root, settings.store), userDir, settings, problems };
  if (confine(workspace, workspace.storeDir) === root)
    throw new Refusal(
      'invalid',
      `"store" in ${SETTINGS_FILE} must name a folder inside the project, not the project itself.`,
    );
  return workspace;
}

export const hasStore = (workspace: Workspace): boolean => isStoreFolder(workspace.storeDir);

type Bounds = Pick<Workspace, 'root'> & Partial<Pick<Workspace, 'tree'>>;

/** The real path of a file that the store may touch. A path or link that leaves the workspace is refused. */
export function confine({ root, tree = root }: Bounds, file: string): string {
  const real = realPath(file);
  const top = [tree, root].find((folder) => isInside(folder, real));
  if (top && !relativePath(top, real).toLowerCase().split('/').includes('.git')) return real;
  const cause = top ? "leads into git's own folder" : 'leads outside the workspace';
  throw new Refusal(
    'outside-workspace',
    `${relativePath(root, file)} ${cause}, so it is neither read nor written.`,
    'Move the file into the project, or change the path or link.',
  );
}

/** As `confine`, and never a file such as `.env` under a document's name. */
export function confineDocument(workspace: Bounds, file: string): string {
  const real = confine(workspace, file);
  if (/\.(?:md|markdown|mdx|txt)$/i.test(real)) return real;
  throw new Refusal(
    'outside-workspace',
    `${relativePath(workspace.root, file)} is not a Markdown file, so it is neither read nor written.`,
  );
}
