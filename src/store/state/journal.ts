import fs from 'node:fs';
import path from 'node:path';
import { readIfPresent } from '../files/disk';
import type { Workspace } from '../workspace';
import { conversationKey, type Caller } from './conversations';
import { statePath, writableStatePath } from './folder';

/** Ids and counts only: no stored text and no prompt. */
export type JournalEvent =
  | {
      readonly type: 'write';
      readonly action: string;
      readonly session?: string | undefined;
      readonly record?: string | undefined;
    }
  | { readonly type: 'briefing'; readonly session: string; readonly source: string; readonly bytes: number };

export type JournalEntry = JournalEvent & { readonly at: string; readonly caller: Caller };

const fileOf = (caller: Caller): string[] => [
  ...(caller.kind === 'person' ? ['person'] : ['conversations', conversationKey(caller)]),
  'journal.jsonl',
];

/** One short append, which needs no lock. */
export function appendJournal(workspace: Workspace, caller: Caller, event: JournalEvent): void {
  const file = writableStatePath(workspace, ...fileOf(caller));
  fs.mkdirSync(path.dirname(file), { recursive: true });
  const entry: JournalEntry = { at: new Date().toISOString(), caller, ...event };
  fs.appendFileSync(file, `${JSON.stringify(entry)}\n`);
}

/** Oldest first. A line that a crash cut short is passed over. */
export function readJournal(workspace: Workspace, caller: Caller): JournalEntry[] {
  const lines = readIfPresent(statePath(workspace, ...fileOf(caller)))?.split('\n') ?? [];
  return lines.flatMap((line) => {
    try {
      return [JSON.parse(line) as JournalEntry];
    } catch {
      return [];
    }
  });
}
