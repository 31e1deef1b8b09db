/** A record's bullet, with the bullets below it. */
export interface Block {
  readonly text: string;
  readonly start: number;
  /** That of its id. */
  readonly number: number;
  /** How many headings stand between the first record and this one. */
  readonly section: number;
  readonly line: number;
  readonly lastLine: number;
  /** Nothing is below it but the link to its detail file, so it has no say in how anything else is read. */
  readonly isBare: boolean;
}

/** An index as Carryover writes it: from the first record on, only numbered bullets, headings and blank lines. */
export interface PlainIndex {
  /** The text before the first record, and the headings after it. */
  readonly frame: string;
  readonly blocks: readonly Block[];
  /** By a block's number, its place among the blocks. */
  readonly places: ReadonlyMap<number, number>;
}

const REST_OF_LINE = String.raw`[^\r\n]*(?:\r?\n|$)`;
/** Each can hide other lines. */
const REACHING = ['<!--', '-->', '```', '~~~'];

export const countLines = (text: string): number => text.match(/[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g)?.length ?? 0;

/** `undefined` if the text is no plain index, or has an id twice. */
export function splitIndex(text: string, idPrefix: string): PlainIndex | undefined {
  // What any other mark means depends on the file's legend.
  const opening = String.raw`- (?:\[[ xX]\] )?${idPrefix}-(\d{1,14}) `;
  const link = String.raw`(  - [a-z]+/[^\s:：]+\r?\n)?`;
  const part = new RegExp(
    String.raw`${opening}${REST_OF_LINE}${link}((?:  - ${REST_OF_LINE})*)|(#+ ${REST_OF_LINE})|\r?\n`,
    'y',
  );
  const first = text.search(new RegExp(String.raw`(?<![^\n])${opening}`));
  if (first < 0 || REACHING.some((mark) => text.includes(mark, first))) return undefined;

  const blocks: Block[] = [];
  const places = new Map<number, number>();
  let frame = text.slice(0, first);
  let [line, section] = [countLines(frame) + 1, 0];
  for (part.lastIndex = first; part.lastIndex < text.length; line++) {
    const match = part.exec(text);
    if (!match) return undefined;
    // Not destructured: this runs for every record, mostly before V8 has optimised it.
    const digits = match[1];
    if (digits !== undefined) {
      const number = Number(digits);
      const lastLine = line + (match[2] ? 1 : 0) + (match[3] ? countLines(match[3]) : 0);
      places.set(number, blocks.length);
      blocks.push({ text: match[0], start: match.index, number, section, line, lastLine, isBare: !match[3] });
      line = lastLine;
    } else if (match[4] !== undefined) {
      frame += `\0${match[4]}`;
      section++;
    }
  }
  return places.size === blocks.length ? { frame, blocks, places } : undefined;
}
