import { sectionsOf, type Section } from '../../markdown/outline';
import type { Line, Page } from '../../markdown/page';
import { TASK } from '../tickets/steps';
import type { Dialect, DialectReading, Entry } from '../dialect';

// A view is a page with the same text and offsets, in which some lines are blank or read differently. So the usual
// dialects can read one section of a file, and their edits apply to the whole.

export const viewOf = (page: Page, show: (line: Line) => Line | undefined): Page => ({
  ...page,
  lines: page.lines.map((line) => show(line) ?? blanked(line)),
});

const blanked = (line: Line): Line => ({
  ...line,
  kind: 'blank',
  text: '',
  content: '',
  indent: 0,
  level: 0,
  marker: '',
  box: undefined,
});

export const ownLinesOf = (page: Page, { heading, ownEnd }: Section): readonly Line[] =>
  page.lines.slice(heading.index + 1, ownEnd);

/** Whether the section, or one above it, passes the test. The file's title does not count. */
export const isUnder = (section: Section | undefined, test: (section: Section) => boolean): boolean =>
  section !== undefined && ((section.heading.level > 1 && test(section)) || isUnder(section.parent, test));

export const headed =
  (pattern: RegExp) =>
  ({ heading }: Section): boolean =>
    pattern.test(heading.content.normalize('NFC'));

/** Only these sections' own lines, and the headings above them. */
export function onlySections(page: Page, sections: readonly Section[]): Page {
  const shown = new Uint8Array(page.lines.length);
  for (const section of sections) {
    shown.fill(1, section.heading.index, section.ownEnd);
    for (let above = section.parent; above; above = above.parent) shown[above.heading.index] = 1;
  }
  return viewOf(page, (line) => (shown[line.index] ? line : undefined));
}

/** As `isUnder`, but `### Task 1` is no part of the `## Constraints` that happen to stand above it. */
export const isPartOf = (section: Section, test: (section: Section) => boolean): boolean =>
  isUnder(section, test) && !isUnder(section, headed(TASK));

/** The sections with such a heading, and their parts. */
export const sectionsUnder = (page: Page, pattern: RegExp): Section[] =>
  sectionsOf(page).filter((section) => isPartOf(section, headed(pattern)));

export const readWith = <E extends Entry>(dialect: Dialect<E>, page: Page): DialectReading<E> => ({
  ...dialect.read(page),
  dialect,
});

/** Reads the view, and has every edit worked out on it too. */
export function onView<E extends Entry>(view: Page, read: (view: Page) => DialectReading<E>): DialectReading<E> {
  const reading = read(view);
  const { dialect } = reading;
  return {
    ...reading,
    dialect: {
      ...dialect,
      fit: (_page, draft) => dialect.fit?.(view, draft) ?? draft,
      add: (_page, draft, language) => dialect.add(view, draft, language),
      change: (_page, entry, patch, language) => dialect.change(view, entry, patch, language),
    },
  };
}
