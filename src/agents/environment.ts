import path from 'node:path';

export type Environment = Readonly<Record<string, string | undefined>>;

export const homeOf = (env: Environment): string =>
  (process.platform === 'win32' ? env.USERPROFILE : env.HOME) ?? process.getBuiltinModule('node:os').homedir();

/** `~/.carryover`: the launcher, the bundles that it runs, and what `setup` must remember. */
export const userPath = (env: Environment, ...names: string[]): string =>
  path.join(homeOf(env), '.carryover', ...names);

/** Windows spells it `Path`, and takes a second spelling for another variable. */
export const pathKey = (env: Environment): string =>
  Object.keys(env).find((key) => key.toUpperCase() === 'PATH') ?? 'PATH';

/** The language of new files, where the project's settings name none. */
export const languageIn = (env: Environment): 'en' | 'ko' =>
  [env.LC_ALL, env.LC_MESSAGES, env.LANG].find(Boolean)?.startsWith('ko') ? 'ko' : 'en';
