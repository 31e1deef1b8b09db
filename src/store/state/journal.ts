import fs from 'node:fs';
import { ifPresent, readIfPresent, statOf } from '../files/disk';
import type { Workspace } from '../workspace';
import type { Caller } from './conversations';
import { STATE } from './files';
import type * as shape from './shapes';

export type JournalEvent = shape.Holding<typeof shape.journalEvent> & { readonly session?: string | undefined };
export type JournalEntry = shape.Holding<typeof shape.journalEntry>;

/** A full journal becomes the older one, and the one before that is dropped. */
const MAX_BYTES = 512 * 1024;

const BATCH = 20;

export function appendJournal(workspace: Workspace, caller: Caller, event: JournalEvent): void {
  const journal = STATE.journal(workspace, caller);
  if ((statOf(journal.path)?.size ?? 0) > MAX_BYTES)
    ifPresent(() => fs.renameSync(journal.writablePath(), STATE.olderJournal(workspace, caller).writablePath()));
  journal.append({ at: new Date().toISOString(), caller, ...event });
}

/** Oldest first. */
export const readJournal = (workspace: Workspace, caller: Caller): JournalEntry[] => [
  ...STATE.olderJournal(workspace, caller).read(),
  ...STATE.journal(workspace, caller).read(),
];

/** The entries of these types, newest first. Only those that are asked for are parsed. */
export function* latestEntries(
  workspace: Workspace,
  caller: Caller,
  types: readonly JournalEntry['type'][],
): Generator<JournalEntry> {
  const marks = types.map((type) => `"type":"${type}"`);
  for (const file of [STATE.journal(workspace, caller), STATE.olderJournal(workspace, caller)]) {
    const lines = (readIfPresent(file.path) ?? '')
      .split('\n')
      .filter((line) => marks.some((mark) => line.includes(mark)));
    for (let end = lines.length; end > 0; end -= BATCH)
      yield* file.parse(lines.slice(Math.max(0, end - BATCH), end).join('\n')).reverse();
  }
}
