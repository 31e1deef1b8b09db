import { applyEdits, insertBlock, insertLines, moveLines, removeLines, type Edit } from '../../markdown/edits';
import { readInline } from '../../markdown/inline';
import { itemsOf, sectionAt, sectionsOf, within, type Item } from '../../markdown/outline';
import { lineAt, perPage, type Line, type Page } from '../../markdown/page';
import { withWrapped } from '../../markdown/wrapping';
import type { Dialect } from '../dialect';
import { bulletSource, bulletStyle, fieldLines, setFields, type FieldStyle } from '../fieldEdits';
import { fieldValues, findFields } from '../fields';
import { isInPreface } from '../forms/headings';
import { idSource, renameEdits } from '../headingDialect';
import { leadingId, leadingIds, titleEndOf } from '../ids';
import { childBullet, detailLink, endOfState, nextBullet, relinkEdits } from '../indexList';
import { WEIGHT } from '../weights';
import { isPlaceholder, languageOf, type Language } from '../words';
import type { DecisionEntry, DecisionStatus } from './decision';
import { stateAbove } from './dialects';
import { DECISION_FIELDS, type DecisionFields } from './fields';
import { decisionHeadings } from './find';
import { STATE_WORDS, stateOfWord } from './words';

/** `- D-001 Title` under `## Active`, `## Proposed` or `## Superseded`: our own form. */
export const list: Dialect<DecisionEntry> = {
  name: 'list',
  detailLanguage: listLanguage,
  detect(page) {
    const { items, sure } = decisionHeadings(page);
    const inHeading = within(sure ? items : []);
    const free = decisionItems(page).filter(({ first }) => !inHeading(first.index));
    const isOurs = free.some((item) => stateAbove(page, sectionAt(page, item.first)) ?? detailLink(page, item));
    return isOurs ? free.length * WEIGHT.ownList : 0;
  },

  read(page) {
    const items = decisionItems(page);
    const ids = leadingIds(
      items.map((item) => item.first.content),
      'D',
    );
    const entries = items.map((item, index): DecisionEntry => {
      const { first, last } = item;
      const detail = detailLink(page, item)?.path;
      const start = ids[index]?.titleStart ?? 0;
      return {
        ...(ids[index] && { id: ids[index].id }),
        title: readInline(first.content.slice(start, titleEndOf(first.content, start, first.content.length))),
        status: stateAbove(page, sectionAt(page, first)) ?? 'active',
        ...(fieldValues(page, DECISION_FIELDS, fieldsOf(page, item)) as DecisionFields),
        ...(detail && { detail }),
        line: first.index + 1,
        lastLine: last.index + 1,
      };
    });
    return { entries };
  },

  add(page, draft, language) {
    const items = decisionItems(page);
    const unsorted =
      draft.status === 'active'
        ? items.findLast((item) => !stateAbove(page, sectionAt(page, item.first)))?.last
        : undefined;
    const anchor = endOfState(page, stateOfWord, [draft.status]) ?? unsorted;
    const sample = (items.find((item) => item.last === anchor) ?? items.at(-1))?.first;
    const bullet = nextBullet(page, sample);
    const lines = [
      bullet + idSource(draft, sample) + bulletSource(draft.title),
      ...(draft.detail ? [childBullet(bullet) + draft.detail] : []),
      ...fieldLines(DECISION_FIELDS, draft, childStyle(page, bullet, language)),
    ];
    return [anchor ? insertLines(page, anchor, lines) : newSection(page, draft.status, lines, language)];
  },

  change(page, decision, patch, language) {
    const item = { first: withWrapped(page, lineAt(page, decision.line)), last: lineAt(page, decision.lastLine) };
    const { first, last } = item;
    const edits = [
      ...renameEdits(first, decision, patch, bulletSource),
      ...relinkEdits(page, item, patch.detail),
      ...setFields(
        page,
        DECISION_FIELDS,
        fieldsOf(page, item),
        patch,
        childStyle(page, nextBullet(page, first), language),
        last,
      ),
    ];
    if (patch.status === undefined) return edits;
    const anchor = endOfState(page, stateOfWord, [patch.status]);
    if (anchor) return moveLines(page, first, last, anchor, edits);
    const text = applyEdits(page.text, edits);
    const block = text.slice(first.start, text.length - (page.text.length - last.end));
    return [removeLines(page, first, last), newSection(page, patch.status, [block], language)];
  },
};

/** In a file of other things too, such as a session's notes, the decisions are what stands under a state. */
const decisionItems = perPage((page: Page): Item[] => {
  const items = itemsOf(page).filter(
    ({ first }) => !isPlaceholder(first.content) && !isInPreface(page, sectionAt(page, first)),
  );
  const listed = items.filter(({ first }) => stateAbove(page, sectionAt(page, first)) ?? leadingId(first.content));
  return (listed.length > 0 ? listed : items).map(({ first, last }) => ({ first: withWrapped(page, first), last }));
});

const fieldsOf = (page: Page, { first, last }: Item) =>
  findFields(page, DECISION_FIELDS, first.index + 1, last.index + 1);

const stateHeadings = (page: Page): Line[] =>
  sectionsOf(page)
    .map((section) => section.heading)
    .filter((heading) => stateOfWord(heading.content));

/** A state is said only by the heading above, so a state that the file has not used yet needs one. It goes at the very end. */
function newSection(page: Page, status: DecisionStatus, lines: readonly string[], language: Language): Edit {
  const heading = `${'#'.repeat(stateHeadings(page)[0]?.level ?? 2)} ${STATE_WORDS[status][listLanguage(page, language)]}`;
  const { text } = insertBlock(page, page.lines.at(-1), [heading, '', ...lines]);
  const endsLine = /[\r\n]$/.test(page.text);
  return {
    start: page.text.length,
    end: page.text.length,
    text: endsLine ? text.replace(/^\r?\n?/, '') + page.eol : text,
  };
}

function listLanguage(page: Page, fallback: Language): Language {
  return languageOf(
    stateHeadings(page).map((heading) => heading.content),
    fallback,
  );
}

const childStyle = (page: Page, bullet: string, language: Language): FieldStyle => ({
  ...bulletStyle(listLanguage(page, language)),
  before: childBullet(bullet),
});
