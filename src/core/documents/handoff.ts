import { quote } from '../briefing/quote';
import { readInline, writeInline } from '../markdown/inline';
import { sectionsOf } from '../markdown/outline';
import { scan, type Page } from '../markdown/page';
import { sealOf } from '../seal';
import { shortHash } from '../text';
import { entriesOf } from './fields';
import { isPlaceholder, vocabulary, type Language, type Term } from './words';

const WORDS = {
  inputs: { en: 'Goal and official inputs', ko: '목표와 공식 입력', also: ['Goal', 'Inputs', '목표'] },
  facts: { en: 'Checked facts', ko: '확인한 사실', also: ['Facts', 'Verified facts', 'Confirmed facts'] },
  changes: {
    en: 'Changes',
    ko: '적용한 변경',
    also: ['Changes made', 'Applied changes', 'Files changed', 'Files modified'],
  },
  checks: { en: 'Checks', ko: '검사', also: ['Tests', 'Gates'] },
  discarded: {
    en: 'Discarded hypotheses',
    ko: '폐기한 가설',
    also: ['Failed approaches', 'Failed attempts', 'Dead ends', '실패한 시도'],
  },
  next: {
    en: 'Next actions',
    ko: '다음 행동',
    also: ['Next', 'Next step', 'Next steps', 'Next up', '다음 단계', '다음 할 일'],
  },
  budget: { en: 'Budget left', ko: '남은 예산', also: ['Budget', 'Remaining budget'] },
} satisfies Record<string, Term>;

export type HandoffPart = keyof typeof WORDS;

/** A checkpoint: the lines of each part. */
export type Handoff = Readonly<Record<HandoffPart, readonly string[]>>;

const PARTS = Object.keys(WORDS) as HandoffPart[];
const partNamed = vocabulary<HandoffPart>(WORDS);
const NONE: Term = { en: 'None', ko: '없음' };
const NO_LIMIT: Term = { en: 'No limit', ko: '제한 없음' };
const MAX_LINES = 60;
const LINE_BYTES = 700;
const MARK = /^<!-- carryover handoff 1 (\w+)[^\n]*-->[ \t]*\n/;

const byPart = (linesOf: (part: HandoffPart) => string[]): Handoff =>
  Object.fromEntries(PARTS.map((part) => [part, linesOf(part)])) as Record<HandoffPart, string[]>;

/** Masked, and of a size that a new agent can read whole. What is left out is counted. */
export const bounded = (handoff: Handoff): Handoff =>
  byPart((part) => {
    const lines = [...new Set(handoff[part])];
    const rest = lines.length > MAX_LINES ? [`and ${lines.length - MAX_LINES} more in the session's files`] : [];
    return [...lines.slice(0, MAX_LINES).map((line) => quote(line, LINE_BYTES)), ...rest];
  });

export function handoffText(handoff: Handoff, language: Language): string {
  const sections = PARTS.map((part) => {
    const lines = handoff[part].map((line, at) => `${part === 'next' ? `${at + 1}.` : '-'} ${writeInline(line)}`);
    return `## ${WORDS[part][language]}\n${lines.join('\n') || `- ${(part === 'budget' ? NO_LIMIT : NONE)[language]}`}\n`;
  });
  return ['# Run checkpoint\n', ...sections].join('\n');
}

/** Line ends, a BOM and the final newline are an editor's or git's doing, and no edit. */
const plain = (text: string): string => text.replace(/^\uFEFF/, '').replace(/\r\n/g, '\n');

/** The first line seals the rest, so that an edit by hand shows, and formatting does not. */
export const sealed = (body: string): string =>
  `<!-- carryover handoff 1 ${sealOf(body)}: generated. Once you edit this file, it is yours and is left alone. -->\n${body}`;

export function isHandWritten(text: string): boolean {
  const [mark = '', seal] = MARK.exec(plain(text)) ?? [];
  const body = plain(text).slice(mark.length);
  return plain(text).trim() !== '' && (seal === undefined || (seal !== sealOf(body) && !hasExactSeal(body, seal)));
}

/** Format version 1 sealed the exact text. What that was before a formatter ran is found by writing its lines again. */
function hasExactSeal(body: string, seal: string): boolean {
  const parts = readHandoff(scan(body));
  const originals = [body, handoffText(parts, 'en'), handoffText(parts, 'ko')];
  return originals.some((original) => shortHash(original.trim()) === seal && sealOf(original) === sealOf(body));
}

/** `notes` is whatever stands outside the known parts. */
export function readHandoff(page: Page): Handoff & { readonly notes: readonly string[] } {
  const found = new Map<HandoffPart | undefined, string[]>();
  const keep = (part: HandoffPart | undefined, from: number, to: number | undefined): void => {
    const sources = entriesOf(page.lines.slice(from, to)).filter((source) => !isPlaceholder(source));
    found.set(part, [...(found.get(part) ?? []), ...sources.map(readInline)]);
  };
  const sections = sectionsOf(page);
  keep(undefined, 0, sections[0]?.heading.index);
  for (const { heading, parent, ownEnd } of sections)
    keep(partNamed(heading.content) ?? partNamed(parent?.heading.content ?? ''), heading.index + 1, ownEnd);
  return { ...byPart((part) => found.get(part) ?? []), notes: found.get(undefined) ?? [] };
}
