import fs from 'node:fs';
import path from 'node:path';
import { namesIn } from '../files/disk';
import { decode, encode } from '../files/encoding';
import { hasHistory, whileLocked, type History } from './folder';
import { readLatest } from './latest';
import { readChanges, replaceChanges, type FileChange } from './log';
import { keepVersion, readVersion, versionsFolder } from './versions';

/** A bullet or a field's name, such as `quote:`. */
const LEAD = /^\W*[\p{L} ]{1,20}:/u;

/**
 * Takes some words out of the earlier versions: each line that `isCopy` accepts goes. A line that a file still has
 * stays, since it is no secret while that file holds it.
 */
export async function forgetInHistory(history: History | undefined, isCopy: (text: string) => boolean): Promise<void> {
  if (!history || !hasHistory(history)) return;
  await whileLocked(history, () => {
    const linesOf = (bytes: Buffer | undefined): string[] => (bytes ? decode(bytes).text.split(/(?<=\n)/) : []);
    const present = Object.values(readLatest(history)?.files ?? {}).flatMap((seen) => seen?.version ?? []);
    const goes = new Map(
      present.flatMap((version) => linesOf(readVersion(history, version)).map((line) => [line, false])),
    );
    const isGone = (line: string): boolean => {
      if (!goes.has(line)) goes.set(line, isCopy(line) || isCopy(line.replace(LEAD, '')));
      return goes.get(line) === true;
    };

    const renamed = new Map<string, string>();
    for (const version of namesIn(versionsFolder(history))) {
      const bytes = readVersion(history, version);
      const lines = linesOf(bytes);
      if (!bytes || !lines.some(isGone)) continue;
      renamed.set(version, keepVersion(history, encode(lines.filter((line) => !isGone(line)).join(''), decode(bytes))));
    }
    const scrubbed = ({ before, after, lost, ...file }: FileChange): FileChange => {
      const named = lost?.filter(({ title }) => !isCopy(title));
      return {
        ...file,
        before: before && (renamed.get(before) ?? before),
        after: after && (renamed.get(after) ?? after),
        ...(named?.length && { lost: named }),
      };
    };
    replaceChanges(
      history,
      readChanges(history).map((change) => ({ ...change, files: change.files.map(scrubbed) })),
    );
    for (const version of renamed.keys()) fs.rmSync(path.join(versionsFolder(history), version));
  });
}
