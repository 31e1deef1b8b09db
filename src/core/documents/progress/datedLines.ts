import { insertBlock, insertLines } from '../../markdown/edits';
import { readInline } from '../../markdown/inline';
import { itemsOf, type Item } from '../../markdown/outline';
import { lineAt, perPage, type Line, type Page } from '../../markdown/page';
import { withWrapped } from '../../markdown/wrapping';
import { Refusal } from '../../refusal';
import { findDate, leadingDate } from '../../time';
import type { Dialect } from '../dialect';
import { bulletSource, bulletStyle, fieldLines, setFields } from '../fieldEdits';
import { fieldValues, findFields } from '../fields';
import { opensInBold, paragraphItems } from '../forms/bold';
import { isNewestFirst } from '../forms/order';
import { renameEdits } from '../headingDialect';
import { childBullet, nextBullet } from '../indexList';
import { PROGRESS_FIELDS, type ProgressEntry } from './progress';

const isDated = ({ content }: Line): boolean => leadingDate(content) !== undefined;
const datedItems = perPage((page: Page): Item[] => {
  const bullets = itemsOf(page, isDated).map(({ first, last }) => ({ first: withWrapped(page, first), last }));
  return bullets.length > 0
    ? bullets
    : paragraphItems(
        page,
        page.lines.filter((line) => opensInBold(line) && isDated(line)),
      );
});
const fieldsOf = (page: Page, { first, last }: Item) =>
  findFields(page, PROGRESS_FIELDS, first.index + 1, last.index + 1);

/** The other tool's commit gate reads these lines and their times, so a line of ours could open or shut it. */
function assertNoStepLog(page: Page): void {
  const steps = datedItems(page).filter(({ first }) => /^\S+ \S+ \/[a-z]/.test(first.content));
  if (steps.length * 2 > datedItems(page).length)
    throw new Refusal(
      'unsafe-edit',
      "This file is a log of workflow steps, which another tool's gate reads.",
      'Nothing was changed. It is shown as progress, but not written as progress.',
    );
}

/** `- 2026-01-09 14:00 what happened`, a bullet per entry. */
export const datedLines: Dialect<ProgressEntry> = {
  name: 'dated lines',
  detect: (page) => datedItems(page).length,
  read: (page) => ({
    entries: datedItems(page).map((item) => ({
      title: readInline(
        item.first.kind === 'text' ? item.first.content.replace(/^\*\*(.+?)\*\*/, '$1') : item.first.content,
      ),
      date: leadingDate(item.first.content)?.date,
      ...(fieldValues(page, PROGRESS_FIELDS, fieldsOf(page, item)) as Partial<ProgressEntry>),
      line: item.first.index + 1,
      lastLine: item.last.index + 1,
    })),
  }),

  add(page, draft, language) {
    assertNoStepLog(page);
    const items = datedItems(page);
    const top = isNewestFirst(items.map(({ first }) => findDate(first.content))) ? items[0]?.first : undefined;
    if (items[0]?.first.kind === 'text') {
      const lines = [`**${bulletSource(draft.title)}**`, ...fieldLines(PROGRESS_FIELDS, draft, bulletStyle(language))];
      return [insertBlock(page, top ? page.lines[top.index - 1] : items.at(-1)?.last, lines)];
    }
    const bullet = nextBullet(page, top ?? items.at(-1)?.first);
    const fields = fieldLines(PROGRESS_FIELDS, draft, { ...bulletStyle(language), before: childBullet(bullet) });
    return [
      insertLines(page, top ? page.lines[top.index - 1] : items.at(-1)?.last, [
        bullet + bulletSource(draft.title),
        ...fields,
      ]),
    ];
  },

  change(page, entry, patch, language) {
    assertNoStepLog(page);
    const first = lineAt(page, entry.line);
    const item = {
      first: first.kind === 'item' ? withWrapped(page, first) : first,
      last: lineAt(page, entry.lastLine),
    };
    const style = { ...bulletStyle(language), before: childBullet(nextBullet(page, item.first)) };
    return [
      ...renameEdits(item.first, entry, patch, bulletSource),
      ...setFields(page, PROGRESS_FIELDS, fieldsOf(page, item), patch, style, item.last),
    ];
  },
};
