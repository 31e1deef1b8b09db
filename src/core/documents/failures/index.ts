import type { DocumentType } from '../dialect';
import { bullets } from './bullets';
import type { FailureEntry } from './failure';
import { headings } from './headings';
import { pipeLines, table } from './tables';

export const FAILURES: DocumentType<FailureEntry> = {
  kind: 'failures',
  noun: 'failed attempt',
  command: 'failure',
  idPrefix: 'F',
  numbering: 'like-the-file',
  dialects: [headings, bullets, table, pipeLines],
  template: () => '# FAILURES.md\n',
};
