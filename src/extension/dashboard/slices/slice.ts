import type { Entry, Named } from '../../../core/documents/dialect';
import type { Language } from '../../../core/documents/words';
import type { SessionReader } from '../../../session/reader';
import type { Conversation } from '../../../store/state/conversations';
import type { Readers } from '../readers';

export interface SessionContext {
  readonly session: SessionReader;
  /** For the other sessions. */
  readonly readers: Readers;
}

export interface SliceContext extends SessionContext {
  /** The editor's, which need not be that of the files. */
  readonly language: Language;
  /** Runs an action whose effect is to read. */
  readonly read: (action: string, input: object) => Promise<unknown>;
  readonly hasTerminal: (conversation: Conversation) => Promise<boolean>;
}

/** Plain data for a view. A list of rows with a `key` is sent by its changes. */
export type Slice = (context: SliceContext, argument: string) => unknown;

/** A record as a view gets it. It has no line numbers, or one added line would change every row below. */
export type RecordRow<R extends Named<Entry>> = Omit<R, 'file' | 'line' | 'lastLine'> & { readonly key: string };

/** The key is the id, with a number for a second record of that id: both are shown. */
export function keysOf(records: readonly { readonly id: string }[]): string[] {
  const uses = new Map<string, number>();
  return records.map(({ id }) => {
    const use = (uses.get(id) ?? 0) + 1;
    uses.set(id, use);
    return use === 1 ? id : `${id} (${use})`;
  });
}

export function rowsOf<R extends Named<Entry> & { readonly file: string }>(records: readonly R[]): RecordRow<R>[] {
  const keys = keysOf(records);
  return records.map(({ file, line, lastLine, ...record }, index) => ({ ...record, key: keys[index] ?? record.id }));
}

export function byKey<R extends { readonly id: string }>(records: readonly R[]): ReadonlyMap<string, R> {
  const keys = keysOf(records);
  return new Map(records.map((record, index) => [keys[index] ?? record.id, record]));
}
