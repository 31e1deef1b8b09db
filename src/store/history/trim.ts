import fs from 'node:fs';
import path from 'node:path';
import { namesIn, statOf } from '../files/disk';
import { dropBindingCopiesBefore } from '../state/bindingCopy';
import type { History } from './folder';
import { allSeen, latestFile, type Latest } from './latest';
import { readChanges, replaceChanges, type Change } from './log';
import { versionsFolder } from './versions';

const DAY_MS = 24 * 60 * 60 * 1000;

/** For each project. docs/safety.md states them. */
export const BOUNDS = { days: 30, changes: 2000, bytes: 100 * 1024 * 1024 };

/** Trimming reads the whole history, so it waits for a day, or for this share of a bound. */
const SLACK = 0.1;

export const isTrimDue = ({ trimmed }: Latest, now: number): boolean =>
  now - trimmed.at > DAY_MS || trimmed.changes >= BOUNDS.changes * SLACK || trimmed.bytes >= BOUNDS.bytes * SLACK;

const versionsOf = ({ files }: Change): string[] =>
  files.flatMap(({ before, after }) => [before ?? [], after ?? []].flat());

/** Drops the oldest changes that pass a bound, and the versions that only they need. The present ones always stay. */
export function trim(history: History, latest: Latest, now: number, bounds = BOUNDS): void {
  const folder = versionsFolder(history);
  const needed = new Set(Object.values(allSeen(history, latest)).flatMap((seen) => seen?.version ?? []));
  const oldest = now - bounds.days * DAY_MS;
  const kept: Change[] = [];
  let bytes = 0;
  for (const change of readChanges(history).slice(-bounds.changes).reverse()) {
    const more = [...new Set(versionsOf(change))].filter((version) => !needed.has(version));
    bytes += more.reduce((sum, version) => sum + (statOf(path.join(folder, version))?.size ?? 0), 0);
    bytes += JSON.stringify(change).length;
    if (change.at < oldest || bytes > bounds.bytes) break;
    for (const version of more) needed.add(version);
    kept.push(change);
  }
  replaceChanges(history, kept.reverse());
  for (const name of namesIn(folder)) if (!needed.has(name)) fs.rmSync(path.join(folder, name), { force: true });
  latest.trimmed = { at: now, changes: 0, bytes: 0 };
  dropIdleProjects(history, oldest);
  dropBindingCopiesBefore(path.resolve(history.dir, '../..'), oldest);
}

/** Nothing else would ever remove the history of a project that is gone. */
function dropIdleProjects(own: History, oldest: number): void {
  for (const name of namesIn(path.dirname(own.dir))) {
    const dir = path.join(path.dirname(own.dir), name);
    const lastUsed = statOf(latestFile({ dir }))?.mtimeMs;
    if (dir !== own.dir && lastUsed !== undefined && lastUsed < oldest)
      fs.rmSync(dir, { recursive: true, force: true });
  }
}
