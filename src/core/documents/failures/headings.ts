import { bulletStyle } from '../fieldEdits';
import { headingDialect, recordSections } from '../headingDialect';
import { FAILURE_FIELDS, type FailureEntry } from './failure';

/** `## F-001 What was tried`, then a bullet per field: our own form. */
export const headings = headingDialect<FailureEntry, keyof typeof FAILURE_FIELDS.specs>({
  name: 'headings',
  idPrefix: 'F',
  fields: FAILURE_FIELDS,
  select: (page) => recordSections(page, FAILURE_FIELDS, 'F'),
  defaultStyle: (language) => bulletStyle(language),
});
