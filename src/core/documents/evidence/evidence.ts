import type { Entry } from '../dialect';
import { fieldTable } from '../fields';
import type { FieldsOf, RecordFieldSpec } from '../recordFields';
import { vocabulary, type Term } from '../words';

export type EvidenceKind = 'file' | 'fact' | 'question' | 'hypothesis';

const EVIDENCE_SPECS = {
  /** As written. `kindOf` says what it means, also where it is left out. */
  kind: { shape: 'text', en: 'Kind', ko: '종류', also: ['Type'] },
  /** The file that is pinned, or in which the fact was checked. */
  source: { shape: 'code', en: 'Source', ko: '출처', also: ['Path', 'File', '경로', '파일'] },
  reason: { shape: 'text', en: 'Reason', ko: '이유', also: ['Why'] },
  hash: { shape: 'text', en: 'Hash', ko: '해시' },
  authority: { shape: 'text', en: 'Authority', ko: '권위' },
  version: { shape: 'text', en: 'Version', ko: '버전' },
  /** The subject that it speaks on. Sources of one scope can be in conflict. */
  scope: { shape: 'text', en: 'Scope', ko: '범위' },
  verified: { shape: 'text', en: 'Verified', ko: '확인일', also: ['Verified at', 'Checked', '검증일'] },
  expires: { shape: 'text', en: 'Expires', ko: '만료', also: ['Expiry', 'Valid until', '만료일', '유효 기간'] },
  /** The commit that was checked out when it was verified. */
  base: { shape: 'text', en: 'Base', ko: '기준 커밋', also: ['Base commit'] },
  /** The earlier task whose artifact the source is. */
  upstream: { shape: 'text', en: 'Upstream', ko: '선행 작업' },
  /** `name@version` of each tool that it depends on, and `path@hash` of each policy that it was verified under. */
  tools: { shape: 'code', en: 'Tools', ko: '도구', also: ['Tool'] },
  policies: { shape: 'code', en: 'Policies', ko: '정책', also: ['Policy'] },
  decisions: { shape: 'words', en: 'Decisions', ko: '관련 결정', also: ['Decision', 'Related decisions'] },
  by: { shape: 'text', en: 'By', ko: '기록자' },
  /** Of a question: its stage, and what it brought in. */
  stage: { shape: 'text', en: 'Stage', ko: '단계' },
  found: { shape: 'code', en: 'Found', ko: '찾은 것' },
  /** Of a hypothesis: the failed attempt that it became. */
  discarded: { shape: 'text', en: 'Discarded', ko: '폐기' },
} as const satisfies Record<string, RecordFieldSpec>;

export const EVIDENCE_FIELDS = fieldTable(EVIDENCE_SPECS);

export type EvidenceEntry = Entry & FieldsOf<typeof EVIDENCE_SPECS>;

const KINDS: Readonly<Record<EvidenceKind, Term>> = {
  file: { en: 'file', ko: '파일', also: ['pin'] },
  fact: { en: 'fact', ko: '사실' },
  question: { en: 'question', ko: '질문' },
  hypothesis: { en: 'hypothesis', ko: '가설' },
};
const kindNamed = vocabulary(KINDS);

const titleAsPath = ({ title }: Pick<EvidenceEntry, 'title'>): string | undefined =>
  /^`([^`]+)`$/.exec(title)?.[1] ?? /^\S*[./]\S*\w$/.exec(title)?.[0];

export function kindOf(entry: EvidenceEntry): EvidenceKind {
  const named = kindNamed(entry.kind ?? '');
  if (named) return named;
  if (entry.stage) return 'question';
  return (entry.reason ?? titleAsPath(entry)) ? 'file' : 'fact';
}

export const sourceOf = (entry: EvidenceEntry): string | undefined =>
  (entry.source?.[0] ?? (kindOf(entry) === 'file' ? titleAsPath(entry) : undefined))?.replace(/^\.\//, '');
