import fs from 'node:fs';
import path from 'node:path';
import { BUILD } from '../../core/version';
import { appendText, replaceFile } from '../files/disk';
import { LOCAL_FOLDER } from '../layout';
import { prepareState } from '../state/folder';
import { confine, type Workspace } from '../workspace';

/** V8 holds Korean text in this form already, so reading and writing it is a plain copy. */
const ENCODING = 'utf16le';

const fileOf = ({ storeDir }: Workspace, name: string): string => path.join(storeDir, LOCAL_FOLDER, 'cache', name);

/** A cache that was copied with the project, or made by another release, is not ours. */
const ownerOf = ({ storeDir }: Workspace): string => `${BUILD} ${storeDir}`;

function textOf(workspace: Workspace, name: string): string | undefined {
  const file = fileOf(workspace, name);
  return fs.existsSync(file) ? fs.readFileSync(file).toString(ENCODING) : undefined;
}

/** What was put in the store's cache folder under this name. One that is missing or damaged counts as never written. */
export function readCache(workspace: Workspace, name: string): unknown {
  try {
    const [owner, value] = JSON.parse(textOf(workspace, name) ?? '[]') as unknown[];
    return owner === ownerOf(workspace) ? value : undefined;
  } catch {
    return undefined;
  }
}

export function writeCache(workspace: Workspace, name: string, value: unknown): void {
  put(workspace, name, () => Buffer.from(JSON.stringify([ownerOf(workspace), value]), ENCODING));
}

/** Adds one to a counter and gives its value. It is a file with a byte for each, which needs no lock and wakes no watcher. */
export function countUp(workspace: Workspace, name: string): number {
  const file = confine(workspace, fileOf(workspace, name));
  appendText(file, '.');
  return fs.statSync(file).size;
}

/** For thousands of values: these are read back without parsing. No text may hold a NUL, which separates them. */
export interface Columns {
  readonly numbers: Float64Array;
  readonly texts: readonly string[];
}

/** The count of texts comes last, so a file that was cut short or has a hole of zeros is noticed. */
export function writeColumns(workspace: Workspace, name: string, { numbers, texts }: Columns): void {
  const packed = Buffer.from(numbers.slice().buffer).toString('base64');
  put(workspace, name, () =>
    Buffer.from([...texts, packed, `${texts.length} ${ownerOf(workspace)}`].join('\0'), ENCODING),
  );
}

export function readColumns(workspace: Workspace, name: string): Columns | undefined {
  try {
    const texts = textOf(workspace, name)?.split('\0') ?? [];
    const [packed = '', last] = texts.splice(-2);
    if (last !== `${texts.length} ${ownerOf(workspace)}`) return undefined;
    return { numbers: new Float64Array(new Uint8Array(Buffer.from(packed, 'base64')).buffer), texts };
  } catch {
    return undefined;
  }
}

function put(workspace: Workspace, name: string, bytes: () => Buffer): void {
  try {
    prepareState(workspace);
    replaceFile(confine(workspace, fileOf(workspace, name)), bytes());
  } catch {
    // A cache that cannot be written costs only time.
  }
}

/** The first record that a process parses costs it about as much as to write out this many. */
const RECORDS_PER_PARSE = 5000;
const FEW_RECORDS = 10;

/** A few records are kept only by a hook, which is the one to feel them. A command that reads a small store writes nothing. */
export const isWorthCaching = ({ neverWaits }: Workspace, missed: number, total: number): boolean =>
  missed > total / RECORDS_PER_PARSE && (total > FEW_RECORDS || neverWaits === true);
