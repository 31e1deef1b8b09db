import fs from 'node:fs';
import path from 'node:path';
import { PRINTED_FIELDS, type Prints } from '../../core/briefing/prints';
import type { Trail } from '../../core/briefing/trail';
import { shortHash } from '../../core/text';
import type { Answer } from '../../core/tools/call';
import { makeFolder, readIfPresent, readJson, replaceFile } from '../files/disk';
import type { Session } from '../sessions';
import type { Workspace } from '../workspace';
import { fileOfConversation, implementersOf, isRunning, type Caller, type ConversationRef } from './conversations';
import { statePath, writableStatePath } from './folder';

/** A conversation, or one of its subagents, which has a context of its own. */
export interface Reader extends ConversationRef {
  readonly subagent?: string | undefined;
}

/** What the hook remembers of one reader between calls. */
export interface Attention {
  /** The session that it was last briefed on. */
  session?: string;
  /** The state of the session that it has been told of. */
  revision?: string | undefined;
  /** What has happened once since its last compaction: records given, guards fired, reminders made. */
  marks: string[];
  /** The marks that were last made before a tool call, and that call's id. */
  latest?: { tool: string; marks: string[] } | undefined;
  /** For the changes that it was told of last, the prints from before. A compaction may have lost the telling. */
  told?: Record<string, string | null>;
  /** For an agent that reports no compaction: the summary last seen, and whether a briefing has stayed since. */
  compaction?: { summary: string; briefed: boolean; logged?: boolean };
  trail: Trail;
  /** Since the person's last prompt. */
  round: { changed?: boolean; recorded?: boolean; wrapAsked?: string | undefined };
  /** The last commit whose questions it was asked to record. */
  askedAtCommit?: string;
  /** Hashes of the latest failed commands with their causes. */
  failures?: string[];
  /** Answers of the person that wait for a lock to become decisions. */
  answers?: Answer[];
}

export const fileOfReader = (reader: Reader, name: string): string[] =>
  fileOfConversation(
    reader,
    `${reader.subagent === undefined ? '' : `sub-${shortHash(reader.subagent)}-`}${name}.json`,
  );

export const readAttention = (workspace: Workspace, reader: Reader): Attention => ({
  marks: [],
  trail: {},
  round: {},
  ...readJson(statePath(workspace, ...fileOfReader(reader, 'attention'))),
});

const changedIn = <T extends object>(before: T, after: T): Partial<T> =>
  Object.fromEntries(
    [...new Set([...Object.keys(before), ...Object.keys(after)] as (keyof T)[])]
      .filter((key) => JSON.stringify(after[key]) !== JSON.stringify(before[key]))
      .map((key) => [key, after[key]]),
  ) as Partial<T>;

/** `after`, behind what another hook has added since `before`. */
function withAdded(present: readonly string[], before: readonly string[], after: readonly string[]): string[] {
  const known = new Set([...before, ...after]);
  return [...present.filter((item) => !known.has(item)), ...after];
}

function merged(present: Attention, before: Attention, after: Attention): Attention {
  const trail = changedIn(before.trail, after.trail);
  if (trail.files) trail.files = withAdded(present.trail.files ?? [], before.trail.files ?? [], trail.files);
  return {
    ...present,
    ...changedIn(before, after),
    marks: withAdded(present.marks, before.marks, after.marks),
    trail: { ...present.trail, ...trail },
    round: { ...present.round, ...changedIn(before.round, after.round) },
  };
}

const SAVE_ATTEMPTS = 10;

/** Hooks of parallel tool calls run at once and wait for no lock, so only what differs from `before` is written. */
export function saveAttention(workspace: Workspace, reader: Reader, before: Attention, after: Attention): void {
  if (Object.keys(changedIn(before, after)).length === 0) return;
  const file = writableStatePath(workspace, ...fileOfReader(reader, 'attention'));
  const staged = `${file}.${process.pid}.tmp`;
  makeFolder(path.dirname(file));
  for (let attempt = 1; attempt <= SAVE_ATTEMPTS; attempt++) {
    const text = readIfPresent(file);
    fs.writeFileSync(staged, JSON.stringify(merged(readAttention(workspace, reader), before, after)));
    if (readIfPresent(file) === text) break;
  }
  fs.renameSync(staged, file);
}

/** Kept apart, since it is as long as the session and is needed only after a change. */
export function readSeen(workspace: Workspace, reader: Reader): Prints | undefined {
  const seen: Partial<Prints> = readJson(statePath(workspace, ...fileOfReader(reader, 'seen'))) ?? {};
  const isWhole = Object.keys(PRINTED_FIELDS).every((kind) => typeof seen[kind as keyof Prints] === 'string');
  return isWhole ? (seen as Prints) : undefined;
}

export function writeSeen(workspace: Workspace, reader: Reader, seen: Prints): void {
  replaceFile(writableStatePath(workspace, ...fileOfReader(reader, 'seen')), JSON.stringify(seen));
}

export function forgetSubagent(workspace: Workspace, reader: Reader): void {
  if (reader.subagent === undefined) return;
  for (const name of ['attention', 'seen'])
    fs.rmSync(writableStatePath(workspace, ...fileOfReader(reader, name)), { force: true });
}

/** The caller's own, else that of the last conversation that is no longer running. The person sees the latest. */
export function trailOf(session: Session, caller: Caller): Trail {
  const trailIfHere = (conversation: ConversationRef): Trail | undefined => {
    const attention = readAttention(session.workspace, conversation);
    return attention.session === session.id && Object.keys(attention.trail).length > 0 ? attention.trail : undefined;
  };
  const own = caller.kind === 'conversation' ? trailIfHere(caller) : undefined;
  if (own) return own;
  for (const other of implementersOf(session)) {
    const trail = caller.kind === 'person' || !isRunning(other) ? trailIfHere(other) : undefined;
    if (trail) return trail;
  }
  return {};
}
