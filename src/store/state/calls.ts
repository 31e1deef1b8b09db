import fs from 'node:fs';
import { shortHash } from '../../core/text';
import { readJson, replaceFile } from '../files/disk';
import type { Workspace } from '../workspace';
import { fileOfConversation, type ConversationRef } from './conversations';
import { statePath, writableStatePath } from './folder';

/** How things stood when a tool call began, for the hook that follows it. A file each, since calls run at once. */
export interface CallStart {
  /** Claude Code reports the folder that a command ended in. */
  readonly cwd: string;
  /** The call itself may finish it. */
  readonly ticket?: string | undefined;
  /** Files of finished tickets that were undone already. */
  readonly undone: readonly string[];
  /** For each store file that it edits: what `expectedRest` gave. */
  readonly rests: Readonly<Record<string, string>>;
}

const FOLDER = 'begun';

const fileOf = (conversation: ConversationRef, call: string): string[] => [
  ...fileOfConversation(conversation, FOLDER),
  `${shortHash(call)}.json`,
];

export function noteCallStart(
  workspace: Workspace,
  conversation: ConversationRef,
  call: string,
  start: CallStart,
): void {
  replaceFile(writableStatePath(workspace, ...fileOf(conversation, call)), JSON.stringify(start));
}

export function takeCallStart(
  workspace: Workspace,
  conversation: ConversationRef,
  call: string,
): CallStart | undefined {
  const start = readJson(statePath(workspace, ...fileOf(conversation, call))) as CallStart | undefined;
  if (start) fs.rmSync(writableStatePath(workspace, ...fileOf(conversation, call)), { force: true });
  return start;
}

/** A call that the person refused has no hook after it. */
export function forgetCallStarts(workspace: Workspace, conversation: ConversationRef): void {
  const folder = fileOfConversation(conversation, FOLDER);
  if (fs.existsSync(statePath(workspace, ...folder)))
    fs.rmSync(writableStatePath(workspace, ...folder), { recursive: true, force: true });
}
