import type { Entry } from '../dialect';
import { fieldTable } from '../fields';

export interface ReferenceEntry extends Entry {
  readonly source?: string;
  readonly takeaways?: readonly string[];
  /** How we use it. */
  readonly use?: readonly string[];
  readonly decisions?: readonly string[];
}

export const REFERENCE_FIELDS = fieldTable({
  source: { shape: 'text', en: 'Source', ko: '출처', also: ['URL', 'Link', '출처 링크', '링크'] },
  takeaways: {
    shape: 'list',
    en: 'Takeaways',
    ko: '핵심 요지',
    also: ['Takeaway', 'Key takeaways', 'Evidence notes', 'Summary', '요지', '요약', '핵심 요지 요약'],
  },
  use: { shape: 'list', en: 'How we use it', ko: '적용 방식', also: ['How we use this', 'Use', '적용', '활용'] },
  decisions: { shape: 'words', en: 'Related decisions', ko: '관련 결정', also: ['Related decision', 'Decisions'] },
});
