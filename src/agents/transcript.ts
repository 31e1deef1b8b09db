import fs from 'node:fs';

const CHUNK_BYTES = 512 * 1024;

/** The whole lines at one end of an agent's transcript, which may be very large. None if it cannot be read. */
export function transcriptLines(file: string | undefined, end: 'first' | 'last'): string[] {
  try {
    if (file === undefined || !fs.statSync(file).isFile()) return [];
    const descriptor = fs.openSync(file, 'r');
    try {
      const start = end === 'first' ? 0 : Math.max(0, fs.fstatSync(descriptor).size - CHUNK_BYTES);
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      return chunk.toString('utf8', 0, fs.readSync(descriptor, chunk, 0, CHUNK_BYTES, start)).split('\n');
    } finally {
      fs.closeSync(descriptor);
    }
  } catch {
    return [];
  }
}

/** Whether a line near the end holds `mark`, and was written at `time` or later. */
export function hasLineSince(file: string, mark: string, time: number): boolean {
  if ((fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? -1) < time) return false;
  const timeOf = (line: string): number => Date.parse(/"timestamp":"([^"]+)"/.exec(line)?.[1] ?? '');
  return transcriptLines(file, 'last').some((line) => line.includes(mark) && timeOf(line) >= time);
}
