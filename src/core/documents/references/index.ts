import type { DocumentType } from '../dialect';
import { bulletStyle } from '../fieldEdits';
import { headingDialect, recordSections } from '../headingDialect';
import { REFERENCE_FIELDS, type ReferenceEntry } from './reference';

/** A heading per source, with or without topic headings above. */
const headings = headingDialect<ReferenceEntry, keyof typeof REFERENCE_FIELDS.specs>({
  name: 'headings',
  idPrefix: 'R',
  fields: REFERENCE_FIELDS,
  select: (page) => recordSections(page, REFERENCE_FIELDS, 'R'),
  defaultStyle: (language) => bulletStyle(language),
  // Beside the topics, since the last of them is seldom the right one.
  place: (page) => ({ anchor: page.lines.findLast((line) => line.kind !== 'blank'), level: 2 }),
});

export const REFERENCES: DocumentType<ReferenceEntry> = {
  kind: 'references',
  noun: 'reference',
  command: 'reference',
  idPrefix: 'R',
  numbering: 'always',
  dialects: [headings],
  template: () => '# REFERENCES.md\n',
};
