import type { Line, Page } from '../../markdown/page';
import { vocabulary, type Term } from '../words';
import { readStatusValue, type StatusValue, type StatusWords } from './value';

export const STATUS_LABEL: Term = {
  en: 'Status',
  ko: '상태',
  also: ['State', 'Current status', '진행 상태', '진행상태', '현재 상태', '작업 상태'],
};

export const isStatusLabel = vocabulary({ status: STATUS_LABEL });

export interface StatusField<S extends string> {
  /** The line of the label, and that of the value. They differ under a `Status` heading. */
  readonly label: Line;
  readonly line: Line;
  /** Where the value stands in the page. */
  readonly offset: number;
  readonly source: string;
  /** Missing if the words are not known. */
  readonly value: StatusValue<S> | undefined;
}

const LABELS = [STATUS_LABEL.en, STATUS_LABEL.ko, ...(STATUS_LABEL.also ?? [])]
  .flatMap((label) => [label, label.normalize('NFD')])
  .join('|');
/** It opens the line, or follows another field on it, or is a row of a two-column table. */
const LABELLED = new RegExp(
  String.raw`(?:^[^\p{L}\p{N}\x60]{0,8}|[·|•,;]\s?[*_]{0,2}|\s\*\*)(?:${LABELS})[*_]{0,2}\s{0,40}(?:[:：|]|[–—](?=\s))(?:\*\*|__)?\s*`,
  'iu',
);

/** The first Status field from the line index `from` up to `to`, indented no further than `maxIndent`. */
export function findStatusField<S extends string>(
  page: Page,
  words: StatusWords<S>,
  from: number,
  to: number,
  maxIndent: number,
): StatusField<S> | undefined {
  for (let index = from; index < to; index++) {
    const label = page.lines[index];
    if (!label || label.indent > maxIndent || label.box || !HOLDS_FIELDS.has(label.kind)) continue;
    const match = /[:：|–—]/.test(label.content) ? LABELLED.exec(label.content) : null;
    const isRow = label.content.startsWith('|');
    if (isRow && (match?.index !== 0 || /^[\s|:-]+$/.test(page.lines[index + 1]?.content ?? ''))) continue;
    const at = match ? match.index + match[0].length : label.content.length;
    if (at < label.content.length) return fieldAt(label, label, at, words);
    if (!match && !((label.kind === 'heading' || label.content.startsWith('**')) && isStatusLabel(label.content)))
      continue;
    const below = page.lines.slice(index + 1, Math.min(to, index + 6)).find(({ kind }) => HOLDS_FIELDS.has(kind));
    if (below && below.kind !== 'heading' && !below.box)
      return fieldAt(label, below, /^>?\s*/.exec(below.content)?.[0].length ?? 0, words);
  }
  return undefined;
}

const HOLDS_FIELDS: ReadonlySet<string> = new Set(['text', 'item', 'quote', 'heading']);

function fieldAt<S extends string>(label: Line, line: Line, at: number, words: StatusWords<S>): StatusField<S> {
  const rest = line.content.slice(at);
  const source = rest.slice(0, rest.search(/(?<!\\)\|(?:\s*$|\s?\*\*)|$/)).trimEnd();
  return { label, line, offset: line.contentStart + at, source, value: readStatusValue(source, words, true) };
}
