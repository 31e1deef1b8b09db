import type { Edit } from '../markdown/edits';
import type { LineProblem, Page } from '../markdown/page';
import type { Language } from './words';

/** What a dialect reads. Plain data, so that it can be cached and sent to a view. */
export interface Entry {
  /** As written in the file, if the entry has one. */
  readonly id?: string;
  readonly title: string;
  /** The id of the record that this one is a part of. */
  readonly parent?: string;
  /** The handle that an earlier way of reading gave it. Commands still accept that. */
  readonly formerId?: string;
  /** The entry's first and last line, from 1. */
  readonly line: number;
  readonly lastLine: number;
}

/** An entry that commands can name: by its own id, or else by a derived handle. */
export type Named<E extends Entry> = E & { readonly id: string; readonly derived?: true };

/** What can be written: the entry less its place in the file. In a patch, an empty value removes the field. */
export type Fields<E extends Entry> = Omit<E, 'id' | 'line' | 'lastLine'>;
export type Draft<E extends Entry> = Fields<E> & { readonly id?: string };
export type Patch<E extends Entry> = Partial<Draft<E>>;

export interface Reading<E extends Entry> {
  readonly entries: readonly E[];
  readonly problems?: readonly LineProblem[];
  /** The file's form is understood, so having no entries is no fault, whatever other text it holds. */
  readonly recognised?: boolean;
}

/** A reading, with the dialect that writes the file. */
export interface DialectReading<E extends Entry> extends Reading<E> {
  readonly dialect: Dialect<E>;
}

/**
 * One way of writing a document. Its edits are checked by reading the result back (`document.ts`), so a dialect
 * that cannot make a change throws a `Refusal`, or is caught out: it cannot damage a file.
 * `language` is the fallback for a file that has no words of its own to follow.
 */
export interface Dialect<E extends Entry> {
  readonly name: string;
  /** For an index, whose entries keep their longer fields in detail files: the language that a new one is written in. */
  readonly detailLanguage?: (page: Page, fallback: Language) => Language;
  /** A record is one line, with no room for text below it. */
  readonly oneLine?: boolean;
  /** How much of the page looks like this dialect, in the units of `weights.ts`. The highest reads it; 0 is "not mine". */
  detect(page: Page): number;
  read(page: Page): Reading<E>;
  /** The draft as this file can hold it: less, or with a coarser form of, what we note unasked, such as the time. */
  fit?(page: Page, draft: Draft<E>): Draft<E>;
  add(page: Page, draft: Draft<E>, language: Language): Edit[];
  change(page: Page, entry: E, patch: Patch<E>, language: Language): Edit[];
}

export type DocumentKind = 'tickets' | 'decisions' | 'failures' | 'progress' | 'references' | 'evidence' | 'steps';

/** `Kind` is other than a `DocumentKind` for a file that belongs to no session. */
export interface DocumentType<E extends Entry, Kind extends string = DocumentKind> {
  readonly kind: Kind;
  /** One record, as messages call it. */
  readonly noun: string;
  /** The CLI's word for it. */
  readonly command: string;
  readonly idPrefix: string;
  /** Whether a new record gets an id. `like-the-file` gives none where the others have none. */
  readonly numbering: 'always' | 'never' | 'like-the-file';
  /** The first is our own, which an empty file is written in. It also wins a tie. */
  readonly dialects: readonly [Dialect<E>, ...Dialect<E>[]];
  /** For a file that is one record, as in a folder of ADRs. */
  readonly wholeFile?: Dialect<E>;
  /** For an adopted file: its reading by another tool's conventions, if it follows any. */
  readAdopted?(page: Page): DialectReading<E> | undefined;
  /** Adds what the records' places and ids say of one another. */
  relate?(page: Page, records: readonly Named<E>[]): Named<E>[];
  /** Whether the file gives this entry a status, which shows that it is a record and no mere mention. */
  hasStatus?(entry: E): boolean;
  /** What a conversation compares to notice a change, for an index that keeps it with each record. */
  hash?(record: Named<E>): string;
  template(language: Language): string;
}
