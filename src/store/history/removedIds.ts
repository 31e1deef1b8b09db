import path from 'node:path';
import { idKey } from '../../core/documents/ids';
import { readJson } from '../files/disk';
import { writePrivate, type History } from './folder';
import type { FileChange } from './log';

/** For each document. A new id follows the highest in use, so only the latest can come up again. */
const KEPT_IDS = 1000;

type RemovedIds = Partial<Record<string, readonly string[]>>;

const fileOf = ({ dir }: History): string => path.join(dir, 'removed-ids.json');
const readAll = (history: History): RemovedIds => readJson(fileOf(history)) ?? {};

function removedIds(history: History, file: string): readonly string[] {
  const ids = readAll(history)[file];
  return Array.isArray(ids) ? (ids as string[]) : [];
}

/** Whether a record of this document once had an id. That is known for longer than the change that removed it is kept. */
export function onceUsedIn(history: History | undefined, file: string): (id: string) => boolean {
  const keys = new Set(history && removedIds(history, file).map(idKey));
  return (id) => keys.has(idKey(id));
}

export function noteRemovedIds(history: History, changes: readonly FileChange[]): void {
  const losses = changes.filter(({ lost }) => lost);
  if (losses.length === 0) return;
  const all = readAll(history);
  for (const { file, lost = [] } of losses)
    all[file] = [...new Set([...removedIds(history, file), ...lost.map(({ id }) => id)])].slice(-KEPT_IDS);
  writePrivate(fileOf(history), JSON.stringify(all));
}
