import { quote } from './quote';

export const PARTS = ['contract', 'state', 'rules', 'evidence'] as const;
export type Part = (typeof PARTS)[number];

/** One sort of line that competes for room. */
export interface Kind {
  /** Also how the count of those left out is worded. */
  readonly name: string;
  readonly part: Part;
  readonly heading: string;
  /** Its claim on the room, relative to the others. */
  readonly share: number;
  readonly size: number;
  /** How many times the usual length its lines may have. */
  readonly lineScale?: number;
  /** The line at this rank. Only those that are asked for are made. */
  line(rank: number, maxBytes: number): { readonly text: string; readonly id?: string };
}

export const textKind = (name: string, part: Part, heading: string, share: number, lines: readonly string[]): Kind => ({
  name,
  part,
  heading,
  share,
  size: lines.length,
  line: (at, maxBytes) => ({ text: quote(lines[at] ?? '', maxBytes) }),
});

/** `render` must quote what it takes from a record. */
export const recordKind = <R extends { readonly id: string }>(
  name: string,
  part: Part,
  heading: string,
  share: number,
  ranked: readonly R[],
  render: (record: R, maxBytes: number) => string,
): Kind => ({
  name,
  part,
  heading,
  share,
  size: ranked.length,
  line(at, maxBytes) {
    const record = ranked[at];
    return record ? { text: render(record, maxBytes), id: record.id } : { text: '' };
  },
});
