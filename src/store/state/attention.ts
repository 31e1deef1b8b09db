import fs from 'node:fs';
import path from 'node:path';
import { makeFolder, readIfPresent, renameSoon } from '../files/disk';
import type { Workspace } from '../workspace';
import { STATE, type Listener } from './files';
import type * as shape from './shapes';

export type Attention = shape.Holding<typeof shape.attention>;

export const readAttention = (workspace: Workspace, listener: Listener): Attention =>
  STATE.attention(workspace, listener).read() ?? { marks: [], trail: {}, round: {} };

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
export function saveAttention(workspace: Workspace, listener: Listener, before: Attention, after: Attention): void {
  if (Object.keys(changedIn(before, after)).length === 0) return;
  const file = STATE.attention(workspace, listener).writablePath();
  const staged = `${file}.${process.pid}.tmp`;
  makeFolder(path.dirname(file));
  for (let attempt = 1; attempt <= SAVE_ATTEMPTS; attempt++) {
    const text = readIfPresent(file);
    fs.writeFileSync(staged, JSON.stringify(merged(readAttention(workspace, listener), before, after)), 'utf8');
    if (readIfPresent(file) === text) break;
  }
  renameSoon(staged, file);
}

export function forgetSubagent(workspace: Workspace, listener: Listener): void {
  if (listener.subagent === undefined) return;
  STATE.attention(workspace, listener).remove();
  STATE.seen(workspace, listener).remove();
}
