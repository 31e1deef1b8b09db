import path from 'node:path';

export type Environment = Readonly<Record<string, string | undefined>>;

export const homeOf = (env: Environment): string =>
  (process.platform === 'win32' ? env.USERPROFILE : env.HOME) ?? process.getBuiltinModule('node:os').homedir();

/** `~/.carryover`: the launcher, the bundles that it runs, and what `setup` must remember. */
export const userPath = (env: Environment, ...names: string[]): string =>
  path.join(homeOf(env), '.carryover', ...names);

/** A path in an agent's command, which may start with `~`, or with a drive as Git Bash writes it: `/c/repo`. */
export function resolveIn(env: Environment, from: string, file: string): string {
  const inHome = file.replace(/^~(?=[\\/]|$)/, () => homeOf(env));
  return path.resolve(from, process.platform === 'win32' ? inHome.replace(/^\/([a-z])(?:\/|$)/i, '$1:/') : inHome);
}

/** The language of new files, where the project's settings name none. */
export const languageIn = (env: Environment): 'en' | 'ko' =>
  [env.LC_ALL, env.LC_MESSAGES, env.LANG].find(Boolean)?.startsWith('ko') ? 'ko' : 'en';
