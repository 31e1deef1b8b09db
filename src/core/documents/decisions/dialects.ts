import { inherited, isTitle, sectionAt, within } from '../../markdown/outline';
import { lineAt, perPage, type Line, type Page } from '../../markdown/page';
import { findDate } from '../../time';
import { dateHeadingOf } from '../forms/blockEdits';
import { fieldsOfBlock, type BlockKind } from '../forms/blockKind';
import { blockDialect } from '../forms/blocks';
import { isInPreface } from '../forms/headings';
import { tableDialect } from '../forms/table';
import { recordTables } from '../forms/tableColumns';
import { mentionedIds } from '../ids';
import { ownStatus, type Block } from '../status/edits';
import { WEIGHT } from '../weights';
import { isPlaceholder } from '../words';
import type { DecisionEntry, DecisionStatus } from './decision';
import { DECISION_FIELDS } from './fields';
import { boldDecisions, decisionBullets, decisionHeadings } from './find';
import { DECISION_STATUS, stateOfWord, TITLE_COLUMNS } from './words';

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

const REPLACED = /^[^\p{L}\p{N}]{0,12}(?:super[sc]eded|replaced)[ -]by\b[*_:\s]*(.*)/iu;

/**
 * Whether a line of its own says `Superseded by D-3`. adr-tools adds one below a status and leaves that as it is, so
 * the line beats a status too, if it names a record and is no sentence that runs on from the line above.
 */
export const isReplaced = (page: Page, from: number, to: number, hasStatus: boolean): boolean =>
  page.lines.slice(from, to).some(({ kind, content, index }) => {
    const successor = kind === 'code' || kind === 'comment' ? '' : (REPLACED.exec(content)?.[1] ?? '');
    const runsOn = kind === 'text' && /^[a-z]/.test(content) && page.lines[index - 1]?.kind !== 'blank';
    return (
      !isPlaceholder(successor) && (!hasStatus || (!runsOn && /^\W*(?:[A-Za-z]+[ _-]?)?#?\d|\]\(/.test(successor)))
    );
  });

function holdsSeveral(page: Page, block: Block<DecisionStatus>): boolean {
  const labels = fieldsOfBlock(page, DECISION_FIELDS, block).flatMap(({ key, label, first }) =>
    key === 'decision' && first.indent === 0 ? [label.text] : [],
  );
  return !block.headline.id && new Set(labels).size < labels.length;
}

export const DECISION: BlockKind<DecisionEntry, DecisionStatus> = {
  idPrefix: 'D',
  words: DECISION_STATUS,
  fields: DECISION_FIELDS,
  stateOf: stateOfWord,
  implied,
  struck: 'superseded',
  unsaid: 'active',
  unreadable: 'proposed',
  wraps: true,
  complete: (entry, block, page) =>
    tidy(
      isReplaced(page, block.first.index + 1, block.last.index + 1, ownStatus(block) !== undefined)
        ? { ...entry, status: 'superseded' }
        : entry,
      block.headline.date?.date ?? dateHeadingOf(page, block.first)?.date ?? findDate(entry.title),
    ),
};

/** `## ADR-012: Use SQLite`, `## [2026-01-09] — Use SQLite`, or a heading under a date. */
export const headings = blockDialect(DECISION, {
  name: 'headings',
  select: (page) => decisionHeadings(page).items,
  score: (blocks, page) => blocks.length * (decisionHeadings(page).sure ? WEIGHT.certain : WEIGHT.listed),
  doubt(page, blocks) {
    if (!decisionHeadings(page).sure)
      return 'Each topic is read as a decision, though little but its heading marks it as one.';
    const crowded = blocks.find((block) => holdsSeveral(page, block));
    return crowded && `The heading on line ${crowded.first.index + 1} holds several decisions, which are read as one.`;
  },
});

/** `**D1 — Use SQLite.** One file to back up.` */
export const boldLines = blockDialect(DECISION, {
  name: 'bold paragraphs',
  select: boldDecisions,
  score(blocks, page) {
    const { items, sure } = decisionHeadings(page);
    const inHeading = within(sure ? items : []);
    return blocks.filter(({ first }) => !inHeading(first.index)).length * WEIGHT.marked;
  },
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
      if (inHeading(block.first.index) && (decisionHeadings(page).sure || !marked)) return sum;
      if (marked) return sum + WEIGHT.marked;
      return sum + (decisionHeadings(page).items.length > 0 ? WEIGHT.aside : WEIGHT.possible);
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
    return recordTables(page, TITLE_COLUMNS, DECISION_FIELDS, { words: DECISION_STATUS }).filter(
      ({ header, columns }) =>
        !inRecord(header.line.index) &&
        !isInPreface(page, sectionAt(page, header.line)) &&
        Object.keys(columns).length > 1,
    );
  }),
  complete: (entry, _value, page) => tidy(entry, dateHeadingOf(page, lineAt(page, entry.line))?.date),
});
