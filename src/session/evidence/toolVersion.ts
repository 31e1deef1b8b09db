import path from 'node:path';
import which from 'which';
import { readIfPresent, readJson, realPath, statOf } from '../../store/files/disk';

const VERSION_FILES: Readonly<Partial<Record<string, readonly string[]>>> = { node: ['.nvmrc'] };

const packageVersion = (folder: string): string | undefined =>
  (readJson(path.join(folder, 'package.json')) as { version?: string } | undefined)?.version;

/**
 * Read and never run, since a hook may be asking: from the installed package, else from the project's version files,
 * else from the program on PATH, whose size has to stand for its version.
 */
export function toolVersion(tree: string, name: string): string | undefined {
  if (!/^(?:@[\w.-]+\/)?\w[\w.+-]*$/.test(name)) return undefined;
  const textOf = (file: string): string => readIfPresent(path.join(tree, file)) ?? '';
  const listed = textOf('.tool-versions')
    .split('\n')
    .map((line) => line.trim().split(/\s+/))
    .find(([tool]) => tool === name || tool === `${name}js`)?.[1];
  const pinned = [`.${name}-version`, ...(VERSION_FILES[name] ?? [])]
    .map((file) => /^[\w./*-]{1,40}$/.exec(textOf(file).trim())?.[0])
    .find(Boolean);
  const stated = packageVersion(path.join(tree, 'node_modules', name)) ?? listed ?? pinned;
  const found = stated === undefined ? which.sync(name, { nothrow: true }) : null;
  if (found === null) return stated;
  const program = realPath(found);
  const owner = /^.*[\\/]node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/.exec(program)?.[0];
  return (owner && packageVersion(owner)) ?? `size-${statOf(program)?.size ?? 0}`;
}
