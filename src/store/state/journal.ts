import fs from 'node:fs';
import type { GuardName } from '../../core/guards/guard';
import { ifPresent, statOf } from '../files/disk';
import type { Workspace } from '../workspace';
import { fileOfConversation, type Caller } from './conversations';
import { statePath, writableStatePath } from './folder';
import { appendLine, readLines } from './lines';

/** Text in it is masked and cut to length by whoever appends it. */
export type JournalEvent = { readonly session?: string | undefined } & (
  | { readonly type: 'write'; readonly action: string; readonly record?: string | undefined }
  | { readonly type: 'briefing'; readonly source: string; readonly bytes: number }
  | { readonly type: 'compaction' }
  /** The person's words: a prompt, or an answer to the agent's question. */
  | { readonly type: 'request' | 'answer'; readonly text: string }
  | { readonly type: 'files'; readonly files: readonly string[]; readonly ticket?: string | undefined }
  | { readonly type: 'failed'; readonly command: string; readonly cause: string }
  /** Records given to the conversation, as `kind:id`: because they changed, or because it touched their files. */
  | { readonly type: 'delivery' | 'recall'; readonly keys: readonly string[] }
  /** A guard stopped a call, or the agent repeated the call and it went through. */
  | {
      readonly type: 'guard' | 'override';
      readonly guard: GuardName;
      readonly subject: string;
      readonly record?: string | undefined;
    }
  | { readonly type: 'reminder'; readonly about: 'ticket' | 'stop' }
);

export type JournalEntry = JournalEvent & { readonly at: string; readonly caller: Caller };

/** A full journal becomes the older one, and the one before that is dropped. */
const MAX_BYTES = 512 * 1024;
const [CURRENT, OLDER] = ['journal.jsonl', 'journal.1.jsonl'];

const fileOf = (caller: Caller, name: string): string[] =>
  caller.kind === 'person' ? ['person', name] : fileOfConversation(caller, name);

export function appendJournal(workspace: Workspace, caller: Caller, event: JournalEvent): void {
  const file = writableStatePath(workspace, ...fileOf(caller, CURRENT));
  if ((statOf(file)?.size ?? 0) > MAX_BYTES)
    ifPresent(() => fs.renameSync(file, writableStatePath(workspace, ...fileOf(caller, OLDER))));
  appendLine(file, { at: new Date().toISOString(), caller, ...event } satisfies JournalEntry);
}

/** Oldest first. */
export const readJournal = (workspace: Workspace, caller: Caller): JournalEntry[] =>
  [OLDER, CURRENT].flatMap((name) => readLines(statePath(workspace, ...fileOf(caller, name))) as JournalEntry[]);
