import { inherited, isTitle, itemsOf, sectionAt, sectionsOf, type Item, type Section } from '../../markdown/outline';
import { perPage, type Page } from '../../markdown/page';
import { bareDate, findDate, leadingDate } from '../../time';
import { findFields, labelOf } from '../fields';
import { opensInBold, paragraphItems } from '../forms/bold';
import { isInPreface, sectionItems, strongestHeadings } from '../forms/headings';
import { leadingId } from '../ids';
import { findStatusField, isStatusLabel } from '../status/field';
import { isFrame, isPlaceholder, isTemplateLine } from '../words';
import { DECISION_FIELDS } from './fields';
import { DECISION_STATUS, isDecisionsHeading, stateOfWord } from './words';

const RANK = { dated: 1, labelled: 1.5, described: 2, shortId: 3, sureId: 4 };

const isField = ({ heading }: Section): boolean =>
  (DECISION_FIELDS.keyOf(heading.content) ?? isStatusLabel(heading.content)) !== undefined;

const isGroup = ({ heading: { content } }: Section): boolean =>
  (stateOfWord(content) ?? isFrame(content) ?? isDecisionsHeading(content)) !== undefined;

/** "Option 1" and "Reviews" under a field's heading have a "Reason" of their own, and are no decisions. */
const inField = inherited(
  (section, page) => (!isTitle(page, section) && isField(section) && !isGroup(section)) || undefined,
);

function rankOf(page: Page, section: Section): number {
  const { heading, ownEnd, children, parent } = section;
  const id = leadingId(heading.content);
  if (id?.shape === 'sure') return RANK.sureId;
  if (isGroup(section) || inField(page, section) || isInPreface(page, section)) return 0;
  if (id?.shape === 'short' && /^(?:D|AD|DR|DEC|DD|KD|TD)/.test(id.id)) return RANK.shortId;
  const fields = findFields(page, DECISION_FIELDS, heading.index + 1, ownEnd).filter(
    ({ first, key }) => first.indent < 2 && key !== 'links',
  );
  const isDay = bareDate(heading.content) !== undefined;
  const described =
    fields.length > 0 ||
    children.some((child) => isField(child) && !isFrame(child.heading.content)) ||
    findStatusField(page, DECISION_STATUS, heading.index + 1, ownEnd, 1);
  if (described) return RANK.described + (isDay && !isOnlyDate(heading.content) ? 0.5 : 0);
  const label = labelOf(heading);
  if (label?.value && DECISION_FIELDS.keyOf(label.text) === 'decision') return RANK.labelled;
  // Under a bare date the sub-headings are the decisions.
  if (isDay) return isOnlyDate(heading.content) ? 0 : RANK.dated;
  const isDated = (parent && bareDate(parent.heading.content)) ?? (children.length === 0 && findDate(heading.content));
  return isDated ? RANK.dated : 0;
}

const isOnlyDate = (source: string): boolean => leadingDate(source)?.length === source.length;

/** `sure` is false for a file of topics, in which nothing marks a heading as a decision. */
export const decisionHeadings = perPage((page: Page): { items: Item[]; sure: boolean } => {
  const found = strongestHeadings(page, (section) => rankOf(page, section));
  const named = found.filter(({ rank }) => rank >= RANK.shortId);
  const kept = new Set((named.length * 2 > found.length ? named : found).map(({ section }) => section));
  const allTopics = topics(page);
  // A stray "Why:" under two topics of twenty does not make those two the decisions.
  const sure = named.length > 0 || kept.size * 3 > allTopics.length;
  // Where most headings of a row are decisions, those with less to show are too.
  const rows = new Set(named.length > 0 ? [] : [...kept].map(({ parent }) => parent));
  for (const siblings of [...rows].map((parent) => parent?.children ?? [])) {
    const others = siblings.filter(
      (one) => !kept.has(one) && !isGroup(one) && !isField(one) && !isTemplateLine(one.heading.content),
    );
    const leaves = others.filter(
      (one) => !one.children.some((child) => kept.has(child)) && !bareDate(one.heading.content),
    );
    if (others.length * 2 < siblings.length) for (const one of leaves) kept.add(one);
  }
  const sections = sure ? sectionsOf(page).filter((section) => kept.has(section)) : allTopics;
  return { items: sectionItems(page, sections), sure };
});

function topics(page: Page): Section[] {
  const hasProse = ({ heading, ownEnd }: Section): boolean =>
    page.lines
      .slice(heading.index + 1, ownEnd)
      .some(({ kind, content }) => kind === 'text' && !content.startsWith('|') && !isPlaceholder(content));
  const candidates = sectionsOf(page).filter(
    (section, index) =>
      (index > 0 || section.heading.level > 1) && !isGroup(section) && !isInPreface(page, section) && !isField(section),
  );
  const numbered = candidates.filter(({ heading }) => leadingId(heading.content));
  const level = numbered[0]?.heading.level;
  const peers = candidates.filter(({ heading }) => heading.level === level);
  if (numbered.length > 1 && peers.filter(({ heading }) => leadingId(heading.content)).length * 2 > peers.length)
    return numbered.filter(({ heading }) => heading.level === level);
  const leaves = candidates.filter(({ children }) => children.length === 0);
  return leaves.filter(hasProse).length * 2 > leaves.length ? leaves : [];
}

/** Paragraphs that open in bold with an id or a date. */
export const boldDecisions = perPage((page: Page): Item[] =>
  paragraphItems(
    page,
    page.lines.filter(
      (line) =>
        opensInBold(line) &&
        (leadingId(line.content) ?? leadingDate(line.content)) !== undefined &&
        !isInPreface(page, sectionAt(page, line)),
    ),
  ),
);

const inDecisions = inherited(
  (section, page) => (!isTitle(page, section) && isDecisionsHeading(section.heading.content)) || undefined,
);

/** The outermost bullets. In a file with a section called "Decisions", such as a handoff, only those in it. */
export const decisionBullets = perPage((page: Page): Item[] => {
  const all = itemsOf(page).filter(
    ({ first }) =>
      !isPlaceholder(first.content) && !isTemplateLine(first.content) && !isInPreface(page, sectionAt(page, first)),
  );
  const listed = all.filter(({ first }) => inDecisions(page, sectionAt(page, first)));
  return listed.length > 0 ? listed : all;
});
