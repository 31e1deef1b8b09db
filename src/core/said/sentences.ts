import { LIST_ITEM, typedLines, type Line } from './pastes';

export interface Sentence {
  readonly text: string;
  /** Where it starts in its prompt. */
  readonly start: number;
  readonly isListed: boolean;
  /** It stands in neither the first nor the last paragraph of its prompt. */
  readonly isInner: boolean;
  /** The index of the sentence that it means nothing without: the lead of its list, or what its "that" points at. */
  readonly lead?: number | undefined;
}

// `Intl.Segmenter` takes longer to load than a whole hook may, and does not break before a lower-case letter.
const END = /(?<!\b(?:e\.g|i\.e|etc|vs|cf)|^\s*\d{1,2}|\.)[.!?。]+\s+/g;
/** Korean is often typed with no full stops. These endings close a sentence, and little else. */
const KOREAN_END = /(?:줘|줘요|세요|니다|[어아해돼]요|하자|[한된있없]다|거든|됨|지 ?마)\s+(?!라고|하고|는)/g;
/** A sentence this long is cut at its commas, so that a part of it can be kept. */
const LONG = 300;
const CLAUSE_END = /[,;]\s+(?=(?:and|but|also|so)\b)|;\s+|(?<=[가-힣][고데]),\s+/g;
const POINTS_BACK =
  /^(?:\S+ ){1,4}(?:that|this|it|those|them)(?: again| anymore)?\W*$|^(?:(?:please|pls|just) )?(?:don['’]?t|never again|stop)\W*$|^(?:하지 ?마|그러지 ?마)[.!]*$|^(?:그건|그거|그렇게|그런) /i;

/** The sentences that the person typed in a prompt, in order. */
export function sentencesOf(prompt: string, isOpening: boolean): Sentence[] {
  const lines = typedLines(prompt, isOpening);
  const lastParagraph = lines.at(-1)?.paragraph ?? 0;
  const sentences: Sentence[] = [];
  let listLead: number | undefined;
  for (const line of lines) {
    const isListed = LIST_ITEM.test(line.text);
    const isInner = line.paragraph > 0 && line.paragraph < lastParagraph;
    const first = sentences.length;
    for (const { text, start } of piecesOf(line)) {
      const before = sentences.length > first && POINTS_BACK.test(text) ? sentences.length - 1 : undefined;
      sentences.push({ text, start, isListed, isInner, lead: before ?? (isListed ? listLead : undefined) });
    }
    if (!isListed) listLead = /:\W*$|^#+ /.test(line.text) ? sentences.length - 1 : undefined;
  }
  return sentences;
}

type Piece = Pick<Line, 'text' | 'start'>;

const piecesOf = (line: Piece): Piece[] =>
  split(line, END)
    .flatMap((piece) => (piece.text.length > 50 ? split(piece, KOREAN_END) : [piece]))
    .flatMap((piece) => (piece.text.length > LONG ? split(piece, CLAUSE_END) : [piece]));

function split({ text, start }: Piece, ending: RegExp): Piece[] {
  const pieces: Piece[] = [];
  let from = text.length - text.trimStart().length;
  for (const to of [...Array.from(text.matchAll(ending), (match) => match.index + match[0].length), text.length]) {
    const piece = text.slice(from, to).trimEnd();
    if (piece !== '' && piece !== '[…]') pieces.push({ text: piece, start: start + from });
    from = to;
  }
  return pieces;
}
