import path from 'node:path';
import { readIfPresent, realPath, statOf } from '../files/disk';
import { gitProgram } from '../programs';

export interface Checkout {
  readonly top: string;
  /** For a linked worktree, the top of the main checkout. */
  readonly main?: string;
}

/** As for git, an empty `.git` is none. Codex's sandbox puts one in each folder that it may write, `/tmp` too. */
export function isRepository(folder: string): boolean {
  const stats = statOf(path.join(folder, '.git'));
  return stats?.isDirectory() ? statOf(path.join(folder, '.git', 'HEAD')) !== undefined : Boolean(stats?.size);
}

/** Read from `.git` itself: starting git would cost a hook more than all its own work. A submodule counts as its parent. */
export function findCheckout(folder: string): Checkout | undefined {
  let submodule: Checkout | undefined;
  for (const top of ancestorsOf(folder)) {
    if (!isRepository(top)) continue;
    const dotGit = path.join(top, '.git');
    if (statOf(dotGit)?.isDirectory()) return { top };
    const gitDir = path.resolve(top, /^gitdir: (.*)/.exec(readIfPresent(dotGit) ?? '')?.[1]?.trim() ?? '.');
    const common = readIfPresent(path.join(gitDir, 'commondir'))?.trim();
    if (common === undefined) {
      if (!gitDir.split(path.sep).includes('modules')) return { top };
      submodule ??= { top };
      continue;
    }
    const commonDir = realPath(path.resolve(gitDir, common));
    // A bare repository has no main checkout to share.
    return path.basename(commonDir) === '.git' ? { top, main: path.dirname(commonDir) } : { top };
  }
  return submodule;
}

/** The folder itself, then each above it. */
export function ancestorsOf(folder: string): string[] {
  const parent = path.dirname(folder);
  return parent === folder ? [folder] : [folder, ...ancestorsOf(parent)];
}

/** Git's output, or `undefined` if it fails or is not there. A repository's own settings start no program through it. */
export function gitBytes(folder: string, words: readonly string[], input?: string): Buffer | undefined {
  const git = gitProgram();
  if (!git) return undefined;
  const { status, stdout } = process
    .getBuiltinModule('node:child_process')
    .spawnSync(git, ['--no-optional-locks', '-c', 'core.fsmonitor=false', ...words], {
      cwd: folder,
      input,
      stdio: [input === undefined ? 'ignore' : 'pipe', 'pipe', 'ignore'],
      maxBuffer: 256 * 1024 * 1024,
      timeout: 20_000,
    });
  return status === 0 ? stdout : undefined;
}

export const runGit = (folder: string, words: readonly string[]): string | undefined =>
  gitBytes(folder, words)?.toString();

/** Also a folder that is ignored only as a folder, and does not exist yet. */
export const isIgnored = (folder: string, file: string): boolean =>
  runGit(folder, ['check-ignore', '--', file, `${file}/`]) !== undefined;
