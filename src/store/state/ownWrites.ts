import fs from 'node:fs';
import type { OwnWrite } from '../../core/briefing/prints';
import { ifPresent } from '../files/disk';
import type { Workspace } from '../workspace';
import { fileOfConversation, type ConversationRef } from './conversations';
import { statePath, writableStatePath } from './folder';
import { appendLine, readLines } from './lines';

// A command leaves here what its conversation wrote, and the next hook takes it, so that none of it is echoed back.

const fileOf = (conversation: ConversationRef): string[] => fileOfConversation(conversation, 'own.jsonl');

interface Line {
  readonly session: string;
  readonly writes: readonly OwnWrite[];
}

const writesIn = (file: string, session: string): OwnWrite[] =>
  (readLines(file) as Line[]).flatMap((line) => (line.session === session ? line.writes : []));

export function leaveOwnWrites(workspace: Workspace, conversation: ConversationRef, line: Line): void {
  appendLine(writableStatePath(workspace, ...fileOf(conversation)), line);
}

export const hasOwnWrites = (workspace: Workspace, conversation: ConversationRef): boolean =>
  fs.existsSync(statePath(workspace, ...fileOf(conversation)));

export const peekOwnWrites = (workspace: Workspace, conversation: ConversationRef, session: string): OwnWrite[] =>
  writesIn(statePath(workspace, ...fileOf(conversation)), session);

export function takeOwnWrites(workspace: Workspace, conversation: ConversationRef, session: string): OwnWrite[] {
  if (!hasOwnWrites(workspace, conversation)) return [];
  const file = writableStatePath(workspace, ...fileOf(conversation));
  const taken = `${file}.${process.pid}`;
  ifPresent(() => fs.renameSync(file, taken));
  const writes = writesIn(taken, session);
  fs.rmSync(taken, { force: true });
  return writes;
}
