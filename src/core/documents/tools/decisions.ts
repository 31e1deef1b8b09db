import { itemsOf, sectionsOf, type Item, type Section } from '../../markdown/outline';
import { perPage, problemAt, type Line, type Page } from '../../markdown/page';
import { bareDate, leadingDate } from '../../time';
import type { DecisionEntry } from '../decisions/decision';
import { DECISION, table } from '../decisions/dialects';
import { DECISION_FIELDS } from '../decisions/fields';
import { DECISION_STATUS, stateOfWord, TITLE_COLUMNS } from '../decisions/words';
import type { DialectReading } from '../dialect';
import { findFields, labelOf } from '../fields';
import { blockDialect } from '../forms/blocks';
import { opensInBold, paragraphItems } from '../forms/bold';
import { sectionItems } from '../forms/headings';
import { recordTables } from '../forms/tableColumns';
import { leadingId } from '../ids';
import { isGroupHeading } from '../tickets/words';
import { isFrame, isPlaceholder, isTemplateLine } from '../words';
import { withLead } from './lead';
import { emptySection } from './section';
import { readSpillingTable } from './spill';
import type { DecisionConventions } from './tool';
import { DECISIONS_HEADING } from './tools';
import { headed, onlySections, onView, ownLinesOf, readWith, sectionsUnder, viewOf } from './view';

type Decisions = DialectReading<DecisionEntry>;

const fieldOf = (line: Line): string | undefined => DECISION_FIELDS.keyOf(labelOf(line)?.text ?? '');

/** `Rationale: …` belongs to the decision above it. `Decision: …` opens one. */
const continues = (line: Line): boolean => {
  const field = fieldOf(line);
  return field !== undefined && (field !== 'decision' || !labelOf(line)?.value);
};

/** Each block runs on over the fields that follow it at its own level. */
function withFields(items: readonly Item[]): Item[] {
  const joined: Item[] = [];
  for (const item of items) {
    const above = joined.at(-1);
    if (!continues(item.first)) joined.push(item);
    else if (above) joined[joined.length - 1] = { first: above.first, last: item.last };
  }
  return joined.filter(({ first }) => !isPlaceholder(first.content) && !isTemplateLine(first.content));
}

const blocks = (name: string, view: Page, items: readonly Item[]): Decisions =>
  onView(view, (shown) => readWith(blockDialect(DECISION, { name, select: () => items, score: () => 0 }), shown));

const tablesIn = perPage((view: Page) =>
  recordTables(view, TITLE_COLUMNS, DECISION_FIELDS, { words: DECISION_STATUS }),
);

export function readToolDecisions(page: Page, { section, lead }: DecisionConventions): Decisions {
  return withLead(section ? inSection(page, section) : describedHeadings(page), lead);
}

/** Sub-headings, else the rows of a table, else paragraphs that open in bold, else bullets. */
function inSection(page: Page, heading: RegExp): Decisions {
  const sections = sectionsUnder(page, heading);
  const view = onlySections(page, sections);
  const isGroup = (section: Section): boolean => {
    const { content } = section.heading;
    return (
      headed(heading)(section) || isGroupHeading(content) || isOnlyDate(content) || stateOfWord(content) !== undefined
    );
  };
  const titled = sections.filter(
    (section) => section.parent && isGroup(section.parent) && !isGroup(section) && !isFrame(section.heading.content),
  );
  const headings = withFields(sectionItems(view, titled));
  if (headings.length > 0) return blocks('headings', view, headings);
  if (tablesIn(view).length > 0) return withBullets(view, readSpillingTable(view, table, tablesIn, DECISION_FIELDS));
  const empty = emptySection<DecisionEntry>(page, sections[0], 'Decisions', DECISION_FIELDS);
  const paragraphs = boldParagraphs(view);
  const listed = viewOf(view, (line) => (opensParagraph(view, line) ? { ...line, kind: 'item' } : line));
  const bullets = withFields(itemsOf(listed));
  if ((bullets[0]?.first.index ?? Infinity) < (paragraphs[0]?.first.index ?? Infinity)) {
    const reading = blocks('plain list', listed, bullets);
    // A paragraph is no model for a new record, which would run on from it.
    if (bullets.at(-1)?.first.marker) return reading;
    return { ...reading, dialect: { ...empty.dialect, change: (...given) => reading.dialect.change(...given) } };
  }
  if (paragraphs.length > 0) return blocks('bold paragraphs', view, paragraphs);
  const prose = view.lines.filter(({ kind }) => kind === 'text');
  const isUnread = prose[0] && prose.map(({ content }) => content).join('').length > PREAMBLE_LENGTH;
  return { ...empty, problems: isUnread && prose[0] ? [problemAt(prose[0], UNREAD)] : [] };
}

const UNREAD = 'No decision was found in this section, though it holds text. Give each a bullet.';

/** Less text than this in an empty section only says what will be put there. */
const PREAMBLE_LENGTH = 120;

/** A paragraph that opens with a date or with `Decision:` is read like a bullet. */
const opensParagraph = (view: Page, line: Line): boolean =>
  line.kind === 'text' &&
  line.indent === 0 &&
  view.lines[line.index - 1]?.kind !== 'text' &&
  !opensInBold(line) &&
  (line.content.startsWith('Decision:') || leadingDate(line.content) !== undefined);

/** Where some are called decisions, or numbered, the others are remarks on those. */
function boldParagraphs(view: Page): Item[] {
  const bold = view.lines.filter((line) => opensInBold(line) && !/^\*\*[^*]+(?::\*\*|\*\*:)$/.test(line.content));
  const named = bold.filter(({ content }) => /^\W*Decision\b/i.test(content) || leadingId(content));
  return withFields(paragraphItems(view, named.length > 0 ? named : bold));
}

const isOnlyDate = (heading: string): boolean =>
  bareDate(heading) !== undefined && heading.length <= 'YYYY-MM-DD'.length;

/** GSD appends bullets to the section, also where it was begun as a table. */
function withBullets(view: Page, rows: Decisions): Decisions {
  const bullets = blocks('plain list', view, withFields(itemsOf(view)));
  const isBullet = ({ line }: DecisionEntry): boolean => bullets.entries.some((entry) => entry.line === line);
  return {
    ...rows,
    entries: [...rows.entries, ...bullets.entries].sort((a, b) => a.line - b.line),
    dialect: {
      ...rows.dialect,
      change: (page, entry, ...rest) => (isBullet(entry) ? bullets : rows).dialect.change(page, entry, ...rest),
    },
  };
}

/** Research has other topics too. Only a heading that says what was decided is a decision. */
function describedHeadings(page: Page): Decisions {
  const says = ({ heading }: Section): boolean => fieldOf(heading) === 'decision';
  const decides = (section: Section): boolean =>
    section.heading.level > 1 &&
    !continues(section.heading) &&
    (says(section) ||
      section.children.some((child) => says(child) && continues(child.heading)) ||
      findFields(page, DECISION_FIELDS, section.heading.index + 1, section.ownEnd).some(
        ({ key }) => key === 'decision',
      ));
  const described = sectionsOf(page).filter(decides);
  if (described.length === 0) return inSection(page, DECISIONS_HEADING);
  const crowded = described.find(
    (section) =>
      ownLinesOf(page, section).filter((line) => line.indent === 0 && labelOf(line)?.text === 'Decision').length > 1,
  );
  const reading = blocks('headings', page, sectionItems(page, described));
  const doubts = crowded
    ? [problemAt(crowded.heading, 'This heading holds several decisions, of which the first is read.')]
    : [];
  const { dialect } = reading;
  const fit: typeof dialect.fit = (whole, draft) => ({
    ...(dialect.fit?.(whole, draft) ?? draft),
    decision: draft.decision ?? draft.title,
  });
  return { ...reading, dialect: { ...dialect, fit }, problems: [...(reading.problems ?? []), ...doubts] };
}
