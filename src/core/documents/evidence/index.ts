import type { DocumentType } from '../dialect';
import { bulletStyle } from '../fieldEdits';
import { headingDialect, recordSections } from '../headingDialect';
import { EVIDENCE_FIELDS, type EvidenceEntry } from './evidence';

const headings = headingDialect<EvidenceEntry, keyof typeof EVIDENCE_FIELDS.specs>({
  name: 'headings',
  idPrefix: 'E',
  fields: EVIDENCE_FIELDS,
  select: (page) => recordSections(page, EVIDENCE_FIELDS, 'E'),
  defaultStyle: (language) => bulletStyle(language),
});

export const EVIDENCE: DocumentType<EvidenceEntry> = {
  kind: 'evidence',
  noun: 'evidence record',
  command: 'evidence',
  idPrefix: 'E',
  numbering: 'always',
  dialects: [headings],
  template: () => '# EVIDENCE.md\n',
};
