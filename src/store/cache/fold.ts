import fs from 'node:fs';
import { ifPresent } from '../files/disk';
import type { LinesFile } from '../state/stateFile';
import type { Workspace } from '../workspace';
import { readCache, writeCache } from './storage';

interface Checkpoint<T> {
  readonly length: number;
  /** The bytes before it, whose times tell this file from one that was started afresh. */
  readonly witness: string;
  readonly sum: T;
}

const WITNESS_BYTES = 200;
const CHECKPOINT_BYTES = 1024;

/** Sums up a file of JSON lines that is only appended to. Of what an earlier call has summed, nothing is read again. */
export function foldLines<Line extends object, T>(
  workspace: Workspace,
  name: string,
  file: LinesFile<Line>,
  add: (lines: Line[], before: T | undefined) => T,
): T {
  const stored = readCache(workspace, name) as Checkpoint<T> | undefined;
  const witnessed = stored && readFrom(file.path, stored.length - stored.witness.length);
  const known =
    stored && witnessed?.toString('latin1', 0, stored.witness.length) === stored.witness ? stored : undefined;
  const bytes = known && witnessed ? witnessed : readFrom(file.path, 0);
  const from = known?.witness.length ?? 0;
  // The last line may be half written.
  const end = Math.max(from, bytes.lastIndexOf('\n'));
  const sum = add(file.parse(bytes.toString('utf8', from, end)), known?.sum);
  if (end - from > CHECKPOINT_BYTES) {
    const witness = bytes.toString('latin1', end - WITNESS_BYTES, end);
    writeCache(workspace, name, { length: (known?.length ?? 0) + end - from, witness, sum } satisfies Checkpoint<T>);
  }
  return add(file.parse(bytes.toString('utf8', end)), sum);
}

function readFrom(file: string, start: number): Buffer {
  const descriptor = ifPresent(() => fs.openSync(file, 'r'));
  if (descriptor === undefined) return Buffer.alloc(0);
  try {
    const bytes = Buffer.allocUnsafe(Math.max(0, fs.fstatSync(descriptor).size - start));
    return bytes.subarray(0, fs.readSync(descriptor, bytes, 0, bytes.length, start));
  } finally {
    fs.closeSync(descriptor);
  }
}
