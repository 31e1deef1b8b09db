import type { KnownStatus } from '../tickets/words';

/** What opens each record's first line in a tool's files, and is no part of its title. */
export interface Lead {
  /** Its group `id`, if it has one, is the record's id. */
  readonly pattern: RegExp;
  /** What a new record's title is opened with, if it has no id. */
  readonly label?: string;
}

export interface TicketConventions {
  /** The file in a feature's folder. */
  readonly file?: string;
  /** Where the file has any, tickets are read only under these headings, and from sections that have one of `boxes`. */
  readonly sections?: RegExp;
  readonly boxes?: RegExp;
  /** The tool counts the boxes under a heading such as `Definition of done` too. */
  readonly countsCriteria?: true;
  /** Headings that give a status to the plain bullets below them, in a file with no checkbox. */
  readonly states?: Readonly<Partial<Record<KnownStatus, RegExp>>>;
  /** Each ticket is a heading, however many boxes the file has. */
  readonly areHeadings?: true;
  /** The heading of a phase. One that has no box is a ticket itself. */
  readonly phases?: RegExp;
  /** The section that says what waits for what, and how it says so. */
  readonly order?: { readonly section: RegExp; readonly form: 'phases' | 'waves' };
  /** Box marks that mean something else here than usual. The one for `doing` is also written. */
  readonly marks?: Readonly<Record<string, 'todo' | 'doing'>>;
  readonly lead?: Lead;
  /** The only words that the tool understands in a status field. */
  readonly words?: Readonly<Partial<Record<KnownStatus, string>>>;
  /** Why the reading may be wrong. */
  readonly doubt?: string;
}

export interface DecisionConventions {
  readonly file?: string;
  /** The heading above them. Without it, each heading that has a `Decision` field is one. */
  readonly section?: RegExp;
  readonly lead?: Lead;
}

/** Where a tool says what the work is for, and within which bounds. */
export interface OutlineConventions {
  /** The files in a feature's folder, the best first. */
  readonly files?: readonly string[];
  /** Headings or labels of the goal, the best first. */
  readonly goal: readonly string[];
  /** The heading of a table of standing decisions in the first of those files, beside the tool's running log of them. */
  readonly decisions?: RegExp;
}

export interface Tool {
  readonly name: string;
  /** Where it keeps a feature, from the project's root. `*` is one name, and a folder ends in `/`. */
  readonly places: readonly string[];
  /** Lines that a file there must all have, since other files are kept there too. */
  readonly needs?: readonly RegExp[];
  /** Lines that together show a file to be this tool's, wherever it lies. */
  readonly signs?: readonly RegExp[];
  /** A JSON file, and its key, that names the folder of the feature in hand. */
  readonly active?: { readonly file: string; readonly key: string };
  /** Where a finished feature is moved to, beside the others. */
  readonly archive?: string;
  /** Each Markdown file in the folder, and in these folders inside it, is one ticket. */
  readonly ticketFolders?: readonly string[];
  readonly tickets: TicketConventions;
  readonly decisions?: DecisionConventions;
  /** The heading above its failed attempts. */
  readonly failures?: RegExp;
  readonly outline?: OutlineConventions;
}
