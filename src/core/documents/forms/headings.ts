import { inherited, isTitle, sectionsOf, type Section } from '../../markdown/outline';
import type { Page } from '../../markdown/page';
import { isAboutTheFile, isTemplateLine } from '../words';

/** Under a legend, a template or a table of contents. */
export const isInPreface = inherited(({ heading }) => (isAboutTheFile(heading.content) && heading.level > 1) || undefined);

export interface Ranked {
  readonly section: Section;
  readonly rank: number;
}

/**
 * The headings that are records, given how strongly each looks like one (0: not at all). One that holds another as
 * strong is a group, and one inside a stronger is a part of it.
 */
export function strongestHeadings(page: Page, rankOf: (section: Section) => number): Ranked[] {
  const visit = (section: Section): Ranked[] => {
    if (isTemplateLine(section.heading.content)) return [];
    const inner = section.children.flatMap(visit);
    const rank = isTitle(page, section) ? 0 : rankOf(section);
    return rank > 0 && inner.every((other) => other.rank < rank) ? [{ section, rank }] : inner;
  };
  return sectionsOf(page)
    .filter(({ parent }) => !parent)
    .flatMap(visit);
}
