import { lastFilledLine, sectionAt, type Item } from '../../markdown/outline';
import type { Line, Page } from '../../markdown/page';

export const opensInBold = ({ kind, indent, content }: Line): boolean =>
  kind === 'text' && indent === 0 && content.slice(0, 6).includes('**');

/** Each of these lines, with the text up to the next of them or the next heading. */
export const paragraphItems = (page: Page, firsts: readonly Line[]): Item[] =>
  firsts.map((first, index) => {
    const end = Math.min(firsts[index + 1]?.index ?? Infinity, sectionAt(page, first)?.ownEnd ?? page.lines.length);
    const heading = page.lines.slice(first.index, end).find((line) => line.kind === 'heading');
    return { first, last: lastFilledLine(page, first, heading?.index ?? end) };
  });
