import { idKey } from '../documents/ids';
import { oneLine } from '../text';
import { readQuery, type Term } from './query';

/** Some of a record's text, in NFC, and where it starts. */
export interface Passage {
  readonly text: string;
  readonly file: string;
  readonly line: number;
  /** The text is the file's own, line for line, so a match can be given its line. */
  readonly verbatim?: boolean;
}

export interface Searchable<Kind extends string = string> {
  readonly session: string;
  readonly kind: Kind;
  readonly id: string;
  readonly title: string;
  readonly status?: string | undefined;
  readonly file: string;
  readonly line: number;
  readonly passages: readonly Passage[];
}

/** `file` and `line` are those of the match. */
export interface Hit<Kind extends string = string> extends Omit<Searchable<Kind>, 'passages'> {
  /** The text around a match that the title does not show. */
  readonly excerpt?: string;
}

export interface Found<Kind extends string = string> {
  readonly total: number;
  readonly hits: readonly Hit<Kind>[];
}

export interface SearchOptions {
  readonly limit: number;
  /** Applied to a text before it is cut, while a secret in it can still be recognised. */
  readonly mask?: ((text: string) => string) | undefined;
}

const SCORES = { id: 1000, title: 8, titleStem: 6, body: 3, bodyStem: 2, live: 1 };
const CLOSED = new Set(['done', 'dropped', 'superseded', 'resolved']);
const EXCERPT = { before: 30, after: 90 };

/** Best first, and records before what the person said. Of equals, the later record, which is usually the newer. */
export function search<Kind extends string>(
  records: readonly Searchable<Kind>[],
  query: string,
  { limit, mask = (text) => text }: SearchOptions,
): Found<Kind> {
  const terms = readQuery(query);
  const wantedId = /^\S*\d\S*$/.test(query.trim()) ? idKey(query.trim()) : undefined;
  const scored: { record: Searchable<Kind>; score: number; order: number; isRecord: boolean }[] = [];
  records.forEach((record, order) => {
    const score = wantedId !== undefined && idKey(record.id) === wantedId ? SCORES.id : scoreOf(record, terms);
    if (score > 0) scored.push({ record, score, order, isRecord: record.kind !== 'said' });
  });
  const best = scored
    .sort((a, b) => Number(b.isRecord) - Number(a.isRecord) || b.score - a.score || b.order - a.order)
    .slice(0, limit);
  return {
    total: scored.length,
    hits: best.map(({ record, score }) => hitOf(record, score === SCORES.id ? [] : terms, mask)),
  };
}

function scoreOf(record: Searchable, terms: readonly Term[]): number {
  let total = 0;
  for (const term of terms) {
    const score = termScore(record, term);
    if (score === 0) return 0;
    total += score;
  }
  return total > 0 && !CLOSED.has(record.status ?? '') ? total + SCORES.live : total;
}

function termScore({ id, title, passages }: Searchable, { exact, loose }: Term): number {
  if (loose.test(title)) return exact.test(title) ? SCORES.title : SCORES.titleStem;
  if (loose.test(id)) return SCORES.titleStem;
  if (!passages.some(({ text }) => loose.test(text))) return 0;
  return loose === exact || passages.some(({ text }) => exact.test(text)) ? SCORES.body : SCORES.bodyStem;
}

function hitOf<Kind extends string>(
  { passages, title, ...rest }: Searchable<Kind>,
  terms: readonly Term[],
  mask: (text: string) => string,
): Hit<Kind> {
  const record = { ...rest, title: mask(title) };
  const pattern = terms.find(({ loose }) => !loose.test(title) && !loose.test(record.id))?.loose;
  const passage = pattern && passages.find(({ text }) => pattern.test(text));
  if (!pattern || !passage) return record;
  const linesAbove = passage.verbatim ? passage.text.slice(0, passage.text.search(pattern)).split('\n').length - 1 : 0;
  return {
    ...record,
    file: passage.file,
    line: passage.line + linesAbove,
    excerpt: excerptOf(mask(passage.text), pattern),
  };
}

function excerptOf(text: string, pattern: RegExp): string {
  const at = Math.max(0, text.search(pattern));
  const before = Array.from(text.slice(text.lastIndexOf('\n', at) + 1, at));
  const after = Array.from(/.*/.exec(text.slice(at, at + EXCERPT.after * 4))?.[0] ?? '');
  const shown = oneLine([...before.slice(-EXCERPT.before), ...after.slice(0, EXCERPT.after)].join(''));
  return `${before.length > EXCERPT.before ? '…' : ''}${shown}${after.length > EXCERPT.after ? '…' : ''}`;
}
