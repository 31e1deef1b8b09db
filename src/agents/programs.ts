import path from 'node:path';
import which from 'which';
import { pathKey, type Environment } from './environment';

/** A program's full path. It comes from PATH alone: Windows, and `which` with it, would look in the project first. */
export function findProgram(name: string, env: Environment): string | undefined {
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
