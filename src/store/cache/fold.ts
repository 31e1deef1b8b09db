import fs from 'node:fs';
import { ifPresent } from '../files/disk';
import { parseLines } from '../state/lines';
import type { Workspace } from '../workspace';
import { putOnShelf, takeFromShelf } from './shelf';

interface Checkpoint<T> {
  readonly length: number;
  /** The bytes before it, whose times tell this file from one that was started afresh. */
  readonly witness: string;
  readonly sum: T;
}

const WITNESS_BYTES = 200;
const CHECKPOINT_BYTES = 4096;

/** Sums up a file of JSON lines that is only appended to. Of what an earlier call has summed, nothing is parsed again. */
export function foldLines<T>(
  workspace: Workspace,
  name: string,
  file: string,
  add: (lines: object[], before: T | undefined) => T,
): T {
  const bytes = ifPresent(() => fs.readFileSync(file)) ?? Buffer.alloc(0);
  const witnessAt = (length: number): string => bytes.toString('latin1', Math.max(0, length - WITNESS_BYTES), length);
  const stored = takeFromShelf(workspace, name) as Checkpoint<T> | undefined;
  const known = stored && witnessAt(stored.length) === stored.witness ? stored : undefined;
  const from = known?.length ?? 0;
  // The last line may be half written.
  const length = Math.max(from, bytes.lastIndexOf('\n'));
  const sum = add(parseLines(bytes.toString('utf8', from, length)), known?.sum);
  if (length - from > CHECKPOINT_BYTES) putOnShelf(workspace, name, { length, witness: witnessAt(length), sum });
  return add(parseLines(bytes.toString('utf8', length)), sum);
}
