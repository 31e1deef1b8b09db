import { inherited, isTitle, sectionAt, within } from '../../markdown/outline';
import { lineAt, perPage, type Line, type Page } from '../../markdown/page';
import { findDate } from '../../time';
import { dateHeadingOf } from '../forms/blockEdits';
import type { BlockKind } from '../forms/blockKind';
import { blockDialect } from '../forms/blocks';
import { isInPreface } from '../forms/headings';
import { recordTables, tableDialect } from '../forms/table';
import { mentionedIds } from '../ids';
import { ownStatus } from '../status/edits';
import type { DecisionEntry, DecisionStatus } from './decision';
import { decisionBullets, decisionHeadings } from './find';
import { DECISION_FIELDS, DECISION_STATUS, stateOfWord, TITLE_COLUMNS } from './words';

export const stateAbove = inherited((section, page) =>
  isTitle(page, section) ? undefined : stateOfWord(section.heading.content),
);

/** A decision that is written down, and says nothing else, holds. */
function implied(page: Page, line: Line): DecisionStatus {
  const own = sectionAt(page, line);
  const inRecord = within(decisionHeadings(page).items);
  let section = own;
  while (section && inRecord(section.heading.index)) section = section.parent;
  return stateAbove(page, section) ?? 'active';
}

/** The date in our form, wherever it was given, and of what it supersedes only the ids. */
export function tidy(entry: DecisionEntry, otherDate?: string): DecisionEntry {
  const date = findDate(entry.date ?? '') ?? otherDate;
  const supersedes = entry.supersedes?.flatMap((text) =>
    /^[\w.#-]+$/.test(text) ? text : mentionedIds(text).slice(0, 1),
  );
  return { ...entry, ...(date && { date }), ...(supersedes && { supersedes }) };
}

export const DECISION: BlockKind<DecisionEntry, DecisionStatus> = {
  idPrefix: 'D',
  words: DECISION_STATUS,
  fields: DECISION_FIELDS,
  stateOf: stateOfWord,
  implied,
  struck: 'superseded',
  unreadable: 'active',
  wraps: true,
  complete: (entry, { headline, first }, page) =>
    tidy(entry, headline.date?.date ?? dateHeadingOf(page, first)?.date ?? findDate(entry.title)),
};

/** `## ADR-012: Use SQLite`, `## [2026-01-09] — Use SQLite`, or a heading under a date. */
export const headings = blockDialect(DECISION, {
  name: 'headings',
  select: (page) => decisionHeadings(page).items,
  score: (blocks, page) => blocks.length * (decisionHeadings(page).sure ? 3 : 1),
  doubt: (page) =>
    decisionHeadings(page).sure
      ? undefined
      : 'Each topic is read as a decision, though little but its heading marks it as one.',
});

/** `- 2026-01-09: Use SQLite`, in a list that has no headings for states. */
export const bullets = blockDialect(DECISION, {
  name: 'plain list',
  select: decisionBullets,
  score(blocks, page) {
    const inHeading = within(decisionHeadings(page).items);
    return blocks.reduce((sum, block) => {
      const { id, date } = block.headline;
      const marked = id?.shape === 'sure' || (date ?? ownStatus(block)) !== undefined;
      return (
        sum +
        (inHeading(block.first.index) && (decisionHeadings(page).sure || !marked)
          ? 0
          : marked
            ? 2
            : decisionHeadings(page).items.length > 0
              ? 0.05
              : 0.5)
      );
    }, 0);
  },
});

/** `| D-7 | Use SQLite | one file to back up |` */
export const table = tableDialect<DecisionEntry, DecisionStatus>({
  name: 'table',
  fields: DECISION_FIELDS,
  status: DECISION,
  tables: perPage((page: Page) => {
    const { items, sure } = decisionHeadings(page);
    const inRecord = within(sure ? items : []);
    return recordTables(page, TITLE_COLUMNS, DECISION_FIELDS).filter(
      ({ header, columns }) =>
        !inRecord(header.line.index) &&
        !isInPreface(page, sectionAt(page, header.line)) &&
        Object.keys(columns).length > 1,
    );
  }),
  complete: (entry, _value, page) => tidy(entry, dateHeadingOf(page, lineAt(page, entry.line))?.date),
});
