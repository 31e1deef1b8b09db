import * as v from 'valibot';
import type { KnownStatus } from '../documents/tickets/words';
import type { LineProblem } from '../markdown/page';

/** A ticket as another tool's database holds it. Its ids are that tool's. */
export interface ForeignTicket {
  readonly id: string;
  readonly title: string;
  readonly status: KnownStatus;
  readonly reason?: string | undefined;
  readonly after: readonly string[];
  readonly parent?: string | undefined;
  readonly body: string;
  readonly criteria: readonly { readonly text: string; readonly checked: boolean }[];
}

export interface Imported {
  /** With a ticket's id, it names that ticket in `Imported from`. */
  readonly origin: string;
  readonly tickets: readonly ForeignTicket[];
  readonly problems: readonly LineProblem[];
}

/** A tool whose tickets are copied, since its file is not ours to write. */
export interface ImportSource {
  readonly name: string;
  /** Where it keeps its file, from the project's root. */
  readonly places: readonly string[];
  /** `undefined` if the text is not this tool's. `tag` chooses among several lists in one file. */
  read(text: string, tag?: string): Imported | undefined;
}

export const Text = v.fallback(v.string(), '');
export const Id = v.pipe(v.union([v.string(), v.number()]), v.transform(String), v.nonEmpty());
export const Title = v.pipe(
  v.string(),
  v.transform((text) => text.replace(/\s+/g, ' ').trim().normalize('NFC')),
  v.nonEmpty(),
);

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export const paragraphs = (...texts: string[]): string =>
  texts
    .map((text) => text.replace(/\r\n?/g, '\n').trim())
    .filter(Boolean)
    .join('\n\n');

export const unknownStatus = (line: number, id: string, status: string): LineProblem => ({
  line,
  message: `The status "${status}" of ${id} is not understood, so it is taken as to do.`,
});
