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

/** An editor empties a file before it writes it, so an empty one is given until the deadline to fill. */
export function readOnceFilled(file: string, deadline: number): Buffer | undefined {
  for (;;) {
    const bytes = readBytes(file);
    if (bytes?.length !== 0 || performance.now() > deadline) return bytes;
    pause(10);
  }
}
