import fs from 'node:fs';
import path from 'node:path';
import ignore, { type Ignore } from 'ignore';
import { ifPresent, readIfPresent } from '../../store/files/disk';
import { findCheckout, isRepository, runGit } from '../../store/git/checkout';
import type { Workspace } from '../../store/workspace';
import { storeTest, withoutStore } from './storeFiles';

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

/** The files of a folder that git tracks or would add. */
export function filesIn(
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
