import { inherited, isTitle, lastFilledLine, sectionsOf, type Item, type Section } from '../../markdown/outline';
import type { Page } from '../../markdown/page';
import { leadingId, partsOf } from '../ids';
import { isAboutTheFile, isTemplateLine } from '../words';

/** Under a legend, a template or a table of contents. */
export const isInPreface = inherited(
  ({ heading }) => (isAboutTheFile(heading.content) && heading.level > 1) || undefined,
);

export interface Ranked {
  readonly section: Section;
  readonly rank: number;
}

/**
 * The headings that are records, given how strongly each looks like one (0: not at all). One that holds another as
 * strong is a group, and one inside a stronger is a part of it. One numbered like those inside it has only
 * been given the wrong level.
 */
export function strongestHeadings(page: Page, rankOf: (section: Section) => number): Ranked[] {
  const visit = (section: Section): Ranked[] => {
    if (isTemplateLine(section.heading.content)) return [];
    const inner = section.children.flatMap(visit);
    const rank = isTitle(page, section) ? 0 : rankOf(section);
    if (rank === 0) return inner;
    const family = familyOf(section);
    const drifted = family ? inner.filter((other) => familyOf(other.section) === family) : [];
    if (drifted.length > 0) return [{ section, rank }, ...drifted];
    return inner.every((other) => other.rank < rank) ? [{ section, rank }] : inner;
  };
  return sectionsOf(page)
    .filter(({ parent }) => !parent)
    .flatMap(visit);
}

function familyOf({ heading }: Section): string {
  const id = leadingId(heading.content);
  return id ? partsOf(id.id).family : '';
}

/** The lines of each section, up to where the next of them starts. */
export const sectionItems = (page: Page, sections: readonly Section[]): Item[] =>
  sections.map(({ heading, end }, index) => ({
    first: heading,
    last: lastFilledLine(page, heading, Math.min(end, sections[index + 1]?.heading.index ?? end)),
  }));
