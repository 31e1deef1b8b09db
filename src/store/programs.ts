import path from 'node:path';
import which from 'which';

type Variables = Readonly<Record<string, string | undefined>>;

let isAllowed = (): boolean => true;

/** For the whole process: in a workspace that the person has not trusted, the editor's door starts no program. */
export function startProgramsOnlyIf(condition: () => boolean): void {
  isAllowed = condition;
}

export const mayStartPrograms = (): boolean => isAllowed();

/** Windows spells it `Path`, and takes a second spelling for another variable. */
export const pathKey = (env: Variables): string =>
  Object.keys(env).find((key) => key.toUpperCase() === 'PATH') ?? 'PATH';

/** A program's full path. It comes from PATH alone: Windows, and `which` with it, would look in the project first. */
export function findProgram(name: string, env: Variables): string | undefined {
  const folders = (env[pathKey(env)] ?? '').split(path.delimiter).map((folder) => folder.replace(/^"(.*)"$/, '$1'));
  const files = /[\\/]/.test(name)
    ? [name]
    : folders.filter((folder) => path.isAbsolute(folder)).map((folder) => path.join(folder, name));
  for (const file of files) {
    const found = which.sync(file, { nothrow: true });
    if (found) return found;
  }
  return undefined;
}

/** One of Windows' own, such as `cmd.exe`. */
export const systemProgram = (name: string, env: Variables): string =>
  path.win32.join(env.SystemRoot ?? String.raw`C:\Windows`, 'System32', name);

/** What to start for git. `undefined` where none may be started. */
export function gitProgram(env: Variables = process.env): string | undefined {
  if (!mayStartPrograms()) return undefined;
  return process.platform === 'win32' ? findProgram('git.exe', env) : 'git';
}
