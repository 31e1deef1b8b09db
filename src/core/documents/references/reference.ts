import type { Entry } from '../dialect';
import { fieldTable } from '../fields';
import type { FieldsOf, RecordFieldSpec } from '../recordFields';

const REFERENCE_SPECS = {
  source: { shape: 'text', en: 'Source', ko: '출처', also: ['URL', 'Link', '출처 링크', '링크'] },
  takeaways: {
    shape: 'list',
    en: 'Takeaways',
    ko: '핵심 요지',
    also: ['Takeaway', 'Key takeaways', 'Evidence notes', 'Summary', '요지', '요약', '핵심 요지 요약'],
  },
  /** How we use it. */
  use: { shape: 'list', en: 'How we use it', ko: '적용 방식', also: ['How we use this', 'Use', '적용', '활용'] },
  decisions: { shape: 'words', en: 'Related decisions', ko: '관련 결정', also: ['Related decision', 'Decisions'] },
} as const satisfies Record<string, RecordFieldSpec>;

export const REFERENCE_FIELDS = fieldTable(REFERENCE_SPECS);

export type ReferenceEntry = Entry & FieldsOf<typeof REFERENCE_SPECS>;
