import fs from 'node:fs';
import path from 'node:path';
import { shortHash } from '../../core/text';
import { namesIn, readIfPresent } from '../files/disk';
import { decode, encode } from '../files/encoding';
import { hasHistory, whileLocked, writePrivate, type History } from './folder';
import { allSeen, readLatest, type Latest } from './latest';
import { readChanges, replaceChanges, type Change, type FileChange } from './log';
import { keepVersion, readVersion, versionsFolder } from './versions';

/** A bullet or a field's name, such as `quote:`. */
const LEAD = /^\W*[\p{L} ]{1,20}:/u;

/** Hashes of the lines that are to be forgotten, and that a file of the store still has. */
const waitingFile = ({ dir }: History): string => path.join(dir, 'to-forget.txt');
const readWaiting = (history: History): Set<string> => new Set(readIfPresent(waitingFile(history))?.match(/\S+/g));

function linesOf(history: History, version: string | undefined): string[] {
  const bytes = version === undefined ? undefined : readVersion(history, version);
  return bytes ? decode(bytes).text.split(/(?<=\n)/) : [];
}

/** Takes each line that `isCopy` accepts out of the earlier versions. One that a file still has goes when it leaves there. */
export async function forgetInHistory(history: History | undefined, isCopy: (text: string) => boolean): Promise<void> {
  if (!history || !hasHistory(history)) return;
  const isWanted = (line: string): boolean => isCopy(line) || isCopy(line.replace(LEAD, ''));
  await whileLocked(history, () => scrub(history, readLatest(history), isWanted));
}

/** Under the lock, after new changes. What git or a deletion of files took is an accident, and must come back whole. */
export function forgetWhatLeft(history: History, latest: Latest, changes: readonly Change[]): void {
  const waiting = readWaiting(history);
  if (waiting.size === 0) return;
  const edits = changes.flatMap(({ action, git, files }) =>
    files.filter(({ after, rolledBack }) => action ?? (after && !git && !rolledBack)),
  );
  const left = new Set(
    edits.flatMap(({ before, after }) => {
      const kept = new Set(linesOf(history, after));
      return linesOf(history, before).filter((line) => !kept.has(line) && waiting.has(shortHash(line)));
    }),
  );
  if (left.size > 0) scrub(history, latest, (line) => left.has(line));
}

function scrub(history: History, latest: Latest | undefined, isWanted: (line: string) => boolean): void {
  const present = new Set(Object.values(allSeen(history, latest)).flatMap((seen) => linesOf(history, seen?.version)));
  const waiting = [...readWaiting(history), ...[...present].filter(isWanted).map((line) => shortHash(line))];
  if (waiting.length > 0) writePrivate(waitingFile(history), [...new Set(waiting)].join('\n'));

  const goes = new Map([...present].map((line) => [line, false]));
  const stays = (line: string): boolean => !(goes.get(line) ?? goes.set(line, isWanted(line)).get(line));
  const scrubbed = new Map<string | undefined, { version: string; text: string }>();
  for (const name of namesIn(versionsFolder(history))) {
    const lines = linesOf(history, name);
    const bytes = lines.every(stays) ? undefined : readVersion(history, name);
    const text = bytes ? lines.filter(stays).join('') : '';
    if (bytes) scrubbed.set(name, { text, version: keepVersion(history, encode(text, decode(bytes))) });
  }
  const renamed = ({ before, after, lost, ...file }: FileChange): FileChange => {
    const named = lost?.filter(({ title }) => scrubbed.get(before)?.text.includes(title) ?? true);
    return {
      ...file,
      before: scrubbed.get(before)?.version ?? before,
      after: scrubbed.get(after)?.version ?? after,
      ...(named?.length && { lost: named }),
    };
  };
  replaceChanges(
    history,
    readChanges(history).map((change) => ({ ...change, files: change.files.map(renamed) })),
  );
  for (const name of scrubbed.keys()) fs.rmSync(path.join(versionsFolder(history), name ?? ''));
}
