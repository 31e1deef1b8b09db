import fs from 'node:fs';
import path from 'node:path';
import { readIfPresent } from '../files/disk';

/** One short append, which needs no lock. It opens with a line break, in case a crash cut the last line short. */
export function appendLine(file: string, value: object): void {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.appendFileSync(file, `\n${JSON.stringify(value)}`);
}

/** Oldest first. A line that was cut short is passed over. */
export const readLines = (file: string): object[] => parseLines(readIfPresent(file) ?? '');

export function parseLines(text: string): object[] {
  return text.split('\n').flatMap((line) => {
    try {
      return line.startsWith('{') ? [JSON.parse(line) as object] : [];
    } catch {
      return [];
    }
  });
}
