import { readInline } from '../../markdown/inline';
import { isTitle, itemsOf, type Section } from '../../markdown/outline';
import { perPage, type Page } from '../../markdown/page';
import { findDate } from '../../time';
import { headingStyle } from '../fieldEdits';
import { entriesOf, labelOf } from '../fields';
import { headingDialect, outermostSections } from '../headingDialect';
import { WEIGHT } from '../weights';
import { isPlaceholder, isTemplateLine, vocabulary } from '../words';
import { PROGRESS_FIELDS, runsNewestFirst, type ProgressEntry } from './progress';

/** A date in such a heading says how fresh a summary is, and opens no entry. */
const AS_OF = /\bas of\b|\b(?:last )?updated:|last updated|\d일? 기준|최종 (?:업데이트|수정)/i;
const COUNTED = /^[^\p{L}\p{N}]*(?:session|day|iteration|entry|세션)\s*#?\d/iu;

const DATE_LINE = /^\W*(?:date|날짜|일시|일자)\W*:/i;

const isDateLabel = vocabulary({
  date: {
    en: 'Date',
    ko: '날짜',
    also: ['Time', 'Updated', 'Last updated', 'Created', '일시', '일자', '작성일', '최종 업데이트', '마지막 갱신'],
  },
});

/** From a `Date:` line among the first below the heading. */
export function labelledDate(page: Page, from: number, to: number): string | undefined {
  const label = page.lines
    .slice(from, Math.min(to, from + 12))
    .map(labelOf)
    .find((one) => one && isDateLabel(one.text));
  return label && findDate(label.value);
}

/** What an entry says where it uses none of our fields: its bullets, or else its paragraphs. */
export function freeNotes(page: Page, from: number, to: number): string[] {
  const bullets = itemsOf(page, undefined, from, to).map(({ first }) => first.content);
  const sources =
    bullets.length > 0 ? bullets : entriesOf(page.lines.slice(from, to).filter(({ kind }) => kind !== 'heading'));
  return sources.filter((source) => !isPlaceholder(source)).map(readInline);
}

export const hasFields = (entry: object): boolean => Object.keys(PROGRESS_FIELDS.specs).some((key) => key in entry);

const entrySections = perPage((page: Page): Section[] =>
  outermostSections(page, (section) => {
    const text = section.heading.content.normalize('NFC');
    if (isTitle(page, section) || isTemplateLine(text)) return false;
    if (findDate(text)) return !AS_OF.test(text);
    const below =
      section.heading.level > 1
        ? page.lines.slice(section.heading.index + 1, Math.min(section.ownEnd, section.heading.index + 5))
        : [];
    return (
      COUNTED.test(text) || below.some(({ content }) => DATE_LINE.test(content.normalize('NFC')) && findDate(content))
    );
  }),
);

/** `## 2026-03-04 18:00`, then Done, In Progress, Blocked, Next and Notes: our own form. Also `### Session 3 (date)`. */
export const datedHeadings = headingDialect<ProgressEntry, keyof typeof PROGRESS_FIELDS.specs>({
  name: 'dated headings',
  idPrefix: '',
  fields: PROGRESS_FIELDS,
  select: entrySections,
  weight: WEIGHT.certain,
  defaultStyle: (language, level) => headingStyle(language, Math.min(6, level + 1)),
  complete(entry, { heading, ownEnd, end }, page) {
    const date = findDate(entry.title) ?? labelledDate(page, heading.index + 1, ownEnd);
    const notes = hasFields(entry) ? [] : freeNotes(page, heading.index + 1, end);
    return { ...entry, ...(date && { date }), ...(notes.length > 0 && { notes }) };
  },
  place(page, sections) {
    const top = sections[0]?.heading;
    const onTop =
      top && runsNewestFirst(sections.map(({ heading: { content } }) => ({ title: content, date: findDate(content) })));
    return onTop ? { anchor: page.lines[top.index - 1], level: top.level } : undefined;
  },
});
