import type { DocumentType } from '../dialect';
import type { FailureEntry } from './failure';
import { headings } from './headings';

export const FAILURES: DocumentType<FailureEntry> = {
  kind: 'failures',
  noun: 'failed attempt',
  command: 'failure',
  idPrefix: 'F',
  numbering: 'like-the-file',
  dialects: [headings],
  template: () => '# FAILURES.md\n',
};
