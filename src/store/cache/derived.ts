import fs from 'node:fs';
import { LIMITS } from '../../core/limits';
import type { Workspace } from '../workspace';
import { contentHash } from './hash';
import { hasStamp, isSettled, STAMP_LENGTH, stampOf } from './stamp';
import { readColumns, writeColumns } from './storage';

/** Told of each file or folder before it is read. */
export type Watch = (file: string) => void;

/** Plain data. A field that is a text is stored as it is, so it costs no parsing, and may hold no NUL. */
type Value = object;

const IF_PRESENT = { throwIfNoEntry: false };

function statsOf(file: string): fs.Stats | undefined {
  try {
    return fs.statSync(file, IF_PRESENT);
  } catch {
    return undefined;
  }
}

function hashOf(file: string, stats: fs.Stats): string {
  try {
    if (stats.isDirectory()) return contentHash(Buffer.from(fs.readdirSync(file).join('/')));
    return stats.isFile() && stats.size <= LIMITS.fileBytes ? contentHash(fs.readFileSync(file)) : '';
  } catch {
    return '';
  }
}

/** Stored after a header: each source's path, then the texts among the value's fields. */
interface Header {
  readonly fields: object;
  readonly textFields: readonly string[];
  /** By a source's place: its content's hash, while its stamp could still miss another change. */
  readonly hashes: Record<number, string>;
}

/** The value that `derive` stored, if none of its sources has changed since. */
export function readDerived(workspace: Workspace, name: string): Value | undefined {
  const { numbers: stamps, texts = [] } = readColumns(workspace, name) ?? {};
  const header = headerIn(texts[0]);
  if (!stamps || !header) return undefined;
  const sources = stamps.length / STAMP_LENGTH;
  const hashes: Header['hashes'] = {};
  let hasSettled = false;
  for (let place = 0; place < sources; place++) {
    const file = texts[1 + place] ?? '';
    const stats = statsOf(file);
    if (!hasStamp(stats, stamps, place)) return undefined;
    const hash = header.hashes[place];
    if (!stats || hash === undefined) continue;
    // Asked before the file is read, so that it cannot settle in between.
    if (isSettled(stats)) hasSettled = true;
    else hashes[place] = hash;
    if (hashOf(file, stats) !== hash) return undefined;
  }
  if (hasSettled)
    writeColumns(workspace, name, { numbers: stamps, texts: texts.with(0, JSON.stringify({ ...header, hashes })) });
  const textFields = header.textFields.map((field, at) => [field, texts[1 + sources + at]]);
  return { ...header.fields, ...Object.fromEntries(textFields) } as Value;
}

function headerIn(text = ''): Header | undefined {
  try {
    return text ? (JSON.parse(text) as Header) : undefined;
  } catch {
    return undefined;
  }
}

/** Computes a value and keeps it. `compute` must use nothing that was read before it began. */
export function derive<T extends Value>(workspace: Workspace, name: string, compute: (watch: Watch) => T): T {
  const sources = new Set<string>();
  const stamps: number[] = [];
  const hashes: Header['hashes'] = {};
  const watch: Watch = (file) => {
    if (sources.has(file)) return;
    const stats = statsOf(file);
    if (stats && !isSettled(stats)) hashes[sources.size] = hashOf(file, stats);
    stamps.push(...stampOf(stats));
    sources.add(file);
  };
  const value = compute(watch);
  const texts = Object.entries(value).filter((field): field is [string, string] => typeof field[1] === 'string');
  const fields = { ...value, ...Object.fromEntries(texts.map(([field]) => [field, ''])) };
  const header: Header = { fields, textFields: texts.map(([field]) => field), hashes };
  writeColumns(workspace, name, {
    numbers: Float64Array.from(stamps),
    texts: [JSON.stringify(header), ...sources, ...texts.map(([, text]) => text)],
  });
  return value;
}

export const readOrDerive = <T extends Value>(workspace: Workspace, name: string, compute: (watch: Watch) => T): T =>
  (readDerived(workspace, name) as T | undefined) ?? derive(workspace, name, compute);
