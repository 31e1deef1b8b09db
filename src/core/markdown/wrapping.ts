import { maskLiterals } from './inline';
import type { Line, Page } from './page';

/** A bullet with the lines over which its text runs on. `content` keeps the line ends, so its offsets hold. */
export interface WrappedLine extends Line {
  /** The index of the first line that is not part of it. */
  readonly below: number;
}

/** Formatters are set to one of a few widths, and people seldom wrap before 40. */
const COLUMNS = { formatters: [80, 100, 120], byHand: 72, least: 40 };
const WIDE = /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uff00-\uff60⛔✅]/g;
const ROW = /^\|.*\|$/;
const LABEL = /^(?:\*\*[^*]+(?::\*\*|\*\*:)|[\p{Lu}가-힣][\p{L} ]{1,20}: )/u;

const widthOf = (text: string): number => text.normalize('NFC').replace(WIDE, '..').length;

/** How wide a line would be with the first word of the next. A formatter breaks no code span or link. */
const reachOf = (above: string, next: string): number =>
  widthOf(`${above} ${/^(?:`[^`]*`|\[[^\]]*\]|\S)+/.exec(next)?.[0] ?? ''}`);

/** Whether `line` is more of the one above, which a formatter would have had to break where it ends. */
export function isWrapped(above: Line | undefined, line: Line | undefined): boolean {
  if (line?.kind !== 'text' || (above?.kind !== 'text' && above?.kind !== 'item')) return false;
  if (ROW.test(line.content) || /(?: {2}|\\)$/.test(above.text)) return false;
  const [width, reach] = [widthOf(above.text), reachOf(above.text, line.content)];
  const isOneWord = !/\s/.test(maskLiterals(above.content));
  return COLUMNS.formatters.some((columns) => (width <= columns || isOneWord) && reach > columns);
}

/**
 * Text right below a bullet is either the rest of a long title or a note on a short one, and Markdown does not say
 * which. It is taken for the rest where the line above was too full for its first word. `isComplete` can end the
 * title sooner.
 */
export function withWrapped(
  page: Page,
  first: Line,
  isComplete: (content: string, next: string) => boolean = () => false,
): WrappedLine {
  let [last, content] = [first, first.content];
  for (let next = page.lines[last.index + 1]; first.kind === 'item' && next; next = page.lines[last.index + 1]) {
    if (!runsOn(first, last, next, content) || isComplete(content, next.content)) break;
    last = next;
    content = page.text.slice(first.contentStart, next.contentStart) + next.content;
  }
  return { ...first, content, end: last.end, next: last.next, below: last.index + 1 };
}

function runsOn(first: Line, above: Line, next: Line, content: string): boolean {
  if (next.kind !== 'text' || ROW.test(next.content)) return false;
  // A comment, two spaces or a backslash after the text end the line on purpose.
  if (above.end - above.contentStart - above.content.length > 1 || above.content.endsWith('\\')) return false;
  if (content.split('(').length > content.split(')').length) return true;

  const reach = reachOf(above.text, next.content);
  const isAligned = next.indent >= first.contentStart - first.start;
  // Below a checkbox, a field is indented less far than the title.
  if (LABEL.test(next.content) && !(first.box && isAligned)) return false;
  if (isAligned && isWrapped(above, next)) return true;
  const isMidSentence = !/[.!?:。]$/.test(above.content) && !/^\p{Lu}\p{Ll}/u.test(next.content);
  return isMidSentence && reach > (isAligned ? COLUMNS.least : COLUMNS.byHand);
}
