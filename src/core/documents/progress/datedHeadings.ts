import { findDate } from '../../time';
import { headingStyle } from '../fieldEdits';
import { headingDialect, outermostSections } from '../headingDialect';
import { PROGRESS_FIELDS, type ProgressEntry } from './progress';

/** `## 2026-03-04 18:00`, then Done, In Progress, Blocked, Next and Notes: our own form. */
export const datedHeadings = headingDialect<ProgressEntry, keyof typeof PROGRESS_FIELDS.specs>({
  name: 'dated headings',
  idPrefix: 'P',
  fields: PROGRESS_FIELDS,
  select: (page) => outermostSections(page, ({ heading }) => findDate(heading.content) !== undefined),
  defaultStyle: (language) => headingStyle(language, 3),
  complete(entry) {
    const date = findDate(entry.title);
    return date ? { ...entry, date } : entry;
  },
});
