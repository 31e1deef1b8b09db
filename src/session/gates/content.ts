import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import ignore, { type Ignore } from 'ignore';
import { covers } from '../../core/globs';
import { shortHash } from '../../core/text';
import { contentHash } from '../../store/cache/hash';
import { hasStamp, isSettled, stampOf, type Stamp } from '../../store/cache/stamp';
import { readCache, writeCache } from '../../store/cache/storage';
import { ifPossible, ifPresent, readIfPresent } from '../../store/files/disk';
import { findCheckout, isRepository, runGit } from '../../store/git/checkout';
import type { Workspace } from '../../store/workspace';
import { storeTest, withoutStore } from './storeFiles';

/** Each file of the project, by its path in the tree, with a hash of what it holds. */
export type Content = ReadonlyMap<string, string>;

/** Outside git nothing says what is generated. These are, in any project. */
const GENERATED = new Set(
  '.git .hg .svn node_modules __pycache__ .venv .pytest_cache .mypy_cache .ruff_cache .DS_Store'.split(' '),
);

const gitPaths = (folder: string, words: readonly string[]): string[] | undefined =>
  runGit(folder, words)?.split('\0').filter(Boolean);

/** For a project outside git. `inherited` are the rules of the folders above, of which the nearest has the last word. */
function walk(top: string, folder = '', inherited: readonly { folder: string; rules: Ignore }[] = []): string[] {
  const text = readIfPresent(path.join(top, folder, '.gitignore'));
  const all = text ? [{ folder, rules: ignore({ allowRelativePaths: true }).add(text) }, ...inherited] : inherited;
  const isIgnored = (file: string): boolean =>
    all
      .map((each) => each.rules.test(file.slice(each.folder.length)))
      .find((result) => result.ignored || result.unignored)?.ignored === true;
  return (ifPresent(() => fs.readdirSync(path.join(top, folder), { withFileTypes: true })) ?? []).flatMap((entry) => {
    const file = `${folder}${entry.name}${entry.isDirectory() ? '/' : ''}`;
    if (GENERATED.has(entry.name) || isIgnored(file)) return [];
    return entry.isDirectory() ? walk(top, file, all) : [file];
  });
}

function filesIn(
  folder: string,
  isWanted: (file: string) => boolean = () => true,
  excluded: readonly string[] = [],
): string[] {
  const listed =
    findCheckout(folder) &&
    gitPaths(folder, ['ls-files', '-z', '--cached', '--others', '--exclude-standard', '--', '.', ...excluded]);
  // A project may lie in a folder that the repository around it ignores.
  if (!listed?.length) return walk(folder);
  return [...new Set(listed.filter(isWanted))].flatMap((file) => {
    const inner = path.join(folder, file);
    const isNested = ifPresent(() => fs.lstatSync(inner))?.isDirectory() && isRepository(inner);
    return isNested ? filesIn(inner).map((own) => path.posix.join(file, own)) : [file];
  });
}

/** Tracked or new, and neither ignored nor the store's. */
export function projectFiles(workspace: Workspace): string[] {
  const isStore = storeTest(workspace);
  const isProject = (file: string): boolean => !isStore(file);
  return filesIn(workspace.tree, isProject, withoutStore(workspace, isStore)).filter(isProject).sort();
}

function hashOf(file: string, stats: fs.Stats): string {
  const hash = createHash('sha256').update(stats.isFile() ? `file ${stats.mode & 0o100} ` : 'link ');
  if (stats.isSymbolicLink()) return hash.update(fs.readlinkSync(file)).digest('hex').slice(0, 24);
  const descriptor = fs.openSync(file, 'r');
  try {
    const chunk = Buffer.allocUnsafe(Math.min(stats.size + 1, 1 << 20));
    for (let size; (size = fs.readSync(descriptor, chunk)) > 0;) hash.update(chunk.subarray(0, size));
  } finally {
    fs.closeSync(descriptor);
  }
  return hash.digest('hex').slice(0, 24);
}

/** The tree as it is now. A file is read again only if its stamp has changed, or is too new to trust. */
export function readContent(workspace: Workspace): Content {
  const cacheName = `content-${shortHash(workspace.tree)}`;
  const known = new Map(readCache(workspace, cacheName) as [string, [Stamp, hash: string]][] | undefined);
  const [content, settled] = [new Map<string, string>(), new Map<string, [Stamp, string]>()];
  for (const name of projectFiles(workspace)) {
    const file = path.join(workspace.tree, name);
    const stats = ifPresent(() => fs.lstatSync(file));
    if (!stats?.isFile() && !stats?.isSymbolicLink()) continue;
    const [kept, isTrusted] = [known.get(name), isSettled(stats)];
    // The stamp stands for a file that cannot be read.
    content.set(name, stampOf(stats).join(':'));
    ifPossible(() => {
      const entry =
        kept && hasStamp(stats, kept[0]) ? kept : ([stampOf(stats), hashOf(file, stats)] satisfies [Stamp, string]);
      content.set(name, entry[1]);
      if (isTrusted) settled.set(name, entry);
    });
  }
  if (settled.size !== known.size || [...settled].some(([name, entry]) => known.get(name) !== entry))
    writeCache(workspace, cacheName, [...settled]);
  return content;
}

export const coveredBy = (paths: readonly string[] | undefined, file: string): boolean =>
  !paths?.length || paths.some((glob) => covers(glob, file));

/** Paths that match no file are a slip, and stand for the whole tree: else one pass would last for ever. */
export function partOf(content: Content, paths: readonly string[] | undefined): Content {
  const covered = paths?.length ? [...content].filter(([file]) => coveredBy(paths, file)) : [];
  return covered.length > 0 ? new Map(covered) : content;
}

export const digestOf = (content: Content): string => contentHash(Buffer.from(JSON.stringify([...content])));

export const differences = (a: Content, b: Content): string[] =>
  [...new Set([...a.keys(), ...b.keys()])].filter((file) => a.get(file) !== b.get(file));

const stagedFiles = (tree: string): string[] =>
  gitPaths(tree, ['diff', '--cached', '--name-only', '--relative', '--no-renames', '-z']) ?? [];

/** Changed, or new, since they were staged. Files with a filter are passed over: comparing them would run it. */
function unstagedFiles(tree: string, excluded: readonly string[]): string[] {
  const pathspec = [':(attr:!filter)', ...excluded];
  return gitPaths(tree, ['ls-files', '-z', '--modified', '--others', '--exclude-standard', '--', ...pathspec]) ?? [];
}

/** Files of which a commit would hold a version that is not the one in the tree. */
export function stagedApart(workspace: Workspace): string[] {
  const staged = findCheckout(workspace.tree) ? stagedFiles(workspace.tree) : [];
  if (staged.length === 0) return [];
  const isStore = storeTest(workspace);
  const unstaged = new Set(unstagedFiles(workspace.tree, withoutStore(workspace, isStore, staged)));
  return staged.filter((file) => unstaged.has(file) && !isStore(file));
}

export function uncommittedFiles(workspace: Workspace): string[] {
  if (!findCheckout(workspace.tree)) return [];
  const isStore = storeTest(workspace);
  const unstaged = unstagedFiles(workspace.tree, withoutStore(workspace, isStore));
  return [...new Set([...stagedFiles(workspace.tree), ...unstaged])].filter((file) => !isStore(file));
}
