import type { DocumentType } from '../dialect';
import { indexTemplate } from '../indexList';
import { DECISION_STATUSES, type DecisionEntry } from './decision';
import { boldLines, bullets, headings, table } from './dialects';
import { list } from './list';
import { wholeFile } from './wholeFile';
import { STATE_WORDS } from './words';

export const DECISIONS: DocumentType<DecisionEntry> = {
  kind: 'decisions',
  noun: 'decision',
  command: 'decision',
  idPrefix: 'D',
  numbering: 'like-the-file',
  dialects: [list, headings, table, bullets, boldLines, wholeFile],
  wholeFile,
  template: (language) =>
    indexTemplate(
      'DECISIONS.md',
      DECISION_STATUSES.map((status) => STATE_WORDS[status][language]),
    ),
};
