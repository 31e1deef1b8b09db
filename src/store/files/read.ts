import fs from 'node:fs';
import { LIMITS, mebibytes } from '../../core/limits';
import { Refusal } from '../../core/refusal';
import { ifPresent, pause, statOf } from './disk';

/** The bytes of an ordinary file within the size limit, or `undefined` if there is none. */
export function readBytes(file: string, stats = statOf(file)): Buffer | undefined {
  if (!stats) return undefined;
  // Reading a pipe or a device could wait for ever.
  if (!stats.isFile()) throw new Refusal('unreadable', 'This is not an ordinary file.');
  if (stats.size > LIMITS.fileBytes)
    throw new Refusal(
      'unreadable',
      `The file is over the limit of ${mebibytes(LIMITS.fileBytes)}, so it is not read.`,
      'Move old records to another file.',
    );
  return ifPresent(() => fs.readFileSync(file));
}

const SAVE_MS = 100;

/** An editor empties a file before it writes it. So one that was emptied this very moment is given time to fill. */
export function readSaved(file: string, stats: fs.Stats): Buffer | undefined {
  const bytes = readBytes(file, stats);
  const age = bytes?.length === 0 ? Date.now() - (statOf(file)?.mtimeMs ?? 0) : Infinity;
  if (Math.abs(age) >= SAVE_MS) return bytes;
  pause(SAVE_MS - age);
  return readBytes(file);
}
