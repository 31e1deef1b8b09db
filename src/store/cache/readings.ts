import { shortHash } from '../../core/text';
import type { Source } from '../files/cache';
import type { Workspace } from '../workspace';
import { keepsEveryReading, putOnShelf, takeFromShelf } from './shelf';

/** What `compute` gives, which must be plain data and depend on `input` alone. */
export function keptReading<T>(workspace: Workspace, name: string, input: string, compute: () => T): T {
  if (!keepsEveryReading()) return compute();
  const kept = takeFromShelf(workspace, name) as [input: string, value: T] | undefined;
  if (kept?.[0] === input) return kept[1];
  const value = compute();
  putOnShelf(workspace, name, [input, value]);
  return value;
}

/** The same for the parser of a `FileCache`. */
export const keptParser =
  <T>(kind: string, parse: (text: string) => T) =>
  (text: string, { workspace, file }: Source<T>): T =>
    keptReading(workspace, `${kind}-${shortHash(file)}`, text, () => parse(text));
