import { perPage, type Page } from '../../markdown/page';
import { statusOfBox, statusOfWord, type KnownStatus } from './words';

const LEGEND_LINES = 60;
const EXPLAINED = /\[([-~/>!])\][`*]*[\s=:–—→|-]*([\p{L}']+(?: [\p{L}']+)?)/gu;

/** `[-]` is dropped in one file and in progress in the next, so the file's own legend decides. */
const legendOf = perPage((page: Page) => {
  const legend = new Map<string, KnownStatus>();
  for (const { text, box, content, kind } of page.lines.slice(0, LEGEND_LINES)) {
    // A ticket whose title opens with "Review" explains nothing.
    if (kind === 'heading' || (box && !statusOfWord(content))) continue;
    for (const [, mark = '', words = ''] of text.normalize('NFC').matchAll(EXPLAINED)) {
      const status = statusOfWord(words) ?? statusOfWord(words.split(' ')[0] ?? '');
      if (status && status !== 'done' && !legend.has(mark)) legend.set(mark, status);
    }
  }
  return legend;
});

export const statusOfMark = (page: Page, mark: string | undefined): KnownStatus | undefined =>
  (mark && /[-~/>!]/.test(mark) ? legendOf(page).get(mark) : undefined) ?? statusOfBox(mark);
