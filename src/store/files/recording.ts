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
let listeners: AsyncLocalStorage<(write: Written) => void> | undefined;

const newStorage = <T>() => new (process.getBuiltinModule('node:async_hooks').AsyncLocalStorage)<T>();

/** Collects in `writes` all that `work` writes, and nothing that other work in this process writes meanwhile. */
export function recordWrites<T>(writes: Written[], work: () => T): T {
  return (recordings ??= newStorage()).run(writes, work);
}

/** Tells `listener` of each write of `work` before it is made. `after` is missing where it is not known yet. */
export function announceWrites<T>(listener: (write: Written) => void, work: () => T): T {
  return (listeners ??= newStorage()).run(listener, work);
}

export function announceWrite(write: Written): void {
  listeners?.getStore()?.(write);
}

export function noteWrite(write: Written): void {
  recordings?.getStore()?.push(write);
}

/** For a write, a rename or a removal that takes no lock. */
export function changeFiles(files: readonly string[], change: () => void): void {
  const bytesOf = (file: string): Buffer | undefined => (statOf(file)?.isFile() ? fs.readFileSync(file) : undefined);
  const versions = recordings?.getStore() ? files.map(bytesOf) : [];
  versions.forEach((before, at) => announceWrite({ file: files[at] ?? '', before, after: undefined }));
  change();
  versions.forEach((before, at) => {
    const [file = '', after] = [files[at], bytesOf(files[at] ?? '')];
    if (!isSame(before, after)) noteWrite({ file, before, after });
  });
}

export const removeFile = (file: string): void => changeFiles([file], () => fs.rmSync(file, { force: true }));

export const moveFile = (from: string, to: string): void => changeFiles([from, to], () => fs.renameSync(from, to));
