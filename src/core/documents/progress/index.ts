import type { DocumentType } from '../dialect';
import { datedHeadings } from './datedHeadings';
import type { ProgressEntry } from './progress';

export const PROGRESS: DocumentType<ProgressEntry> = {
  kind: 'progress',
  noun: 'progress entry',
  command: 'progress',
  idPrefix: 'P',
  numbering: 'never',
  dialects: [datedHeadings],
  template: () => '# PROGRESS.md\n',
};
