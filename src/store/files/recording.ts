import type { AsyncLocalStorage } from 'node:async_hooks';
import fs from 'node:fs';
import { statOf } from './disk';

/** A file's bytes on each side of one write. `undefined` where it was not there. */
export interface Written {
  readonly file: string;
  readonly before: Buffer | undefined;
  readonly after: Buffer | undefined;
}

export const isSame = (a: Buffer | undefined, b: Buffer | undefined): boolean => (a && b ? a.equals(b) : a === b);

let recordings: AsyncLocalStorage<Written[]> | undefined;

/** Collects in `writes` all that `work` writes, and nothing that other work in this process writes meanwhile. */
export function recordWrites<T>(writes: Written[], work: () => T): T {
  recordings ??= new (process.getBuiltinModule('node:async_hooks').AsyncLocalStorage)<Written[]>();
  return recordings.run(writes, work);
}

export function noteWrite(write: Written): void {
  recordings?.getStore()?.push(write);
}

/** For a write, a rename or a removal that takes no lock. */
export function changeFiles(files: readonly string[], change: () => void): void {
  const bytesOf = (file: string): Buffer | undefined => (statOf(file)?.isFile() ? fs.readFileSync(file) : undefined);
  const versions = recordings?.getStore() ? files.map(bytesOf) : [];
  change();
  versions.forEach((before, at) => {
    const [file = '', after] = [files[at], bytesOf(files[at] ?? '')];
    if (!isSame(before, after)) noteWrite({ file, before, after });
  });
}

export const removeFile = (file: string): void => changeFiles([file], () => fs.rmSync(file, { force: true }));

export const moveFile = (from: string, to: string): void => changeFiles([from, to], () => fs.renameSync(from, to));
