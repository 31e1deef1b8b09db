import type { DocumentType } from '../dialect';
import { datedHeadings } from './datedHeadings';
import { datedLines } from './datedLines';
import type { ProgressEntry } from './progress';
import { snapshot } from './snapshot';
import { table } from './table';

export const PROGRESS: DocumentType<ProgressEntry> = {
  kind: 'progress',
  noun: 'progress entry',
  command: 'progress',
  idPrefix: 'P',
  numbering: 'never',
  dialects: [datedHeadings, datedLines, table, snapshot],
  wholeFile: snapshot,
  template: () => '# PROGRESS.md\n',
};
