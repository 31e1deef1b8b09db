import type { Entry } from '../dialect';
import { fieldTable } from '../fields';
import { vocabulary, type Term } from '../words';

export type EvidenceKind = 'file' | 'fact' | 'question' | 'hypothesis';

export interface EvidenceEntry extends Entry {
  /** As written. `kindOf` says what it means, also where it is left out. */
  readonly kind?: string;
  /** The file that is pinned, or in which the fact was checked. */
  readonly source?: readonly string[];
  readonly reason?: string;
  readonly hash?: string;
  readonly authority?: string;
  readonly version?: string;
  /** The subject that it speaks on. Sources of one scope can be in conflict. */
  readonly scope?: string;
  readonly verified?: string;
  readonly expires?: string;
  /** The commit that was checked out when it was verified. */
  readonly base?: string;
  /** The earlier task whose artifact the source is. */
  readonly upstream?: string;
  /** `name@version` of each tool that it depends on, and `path@hash` of each policy that it was verified under. */
  readonly tools?: readonly string[];
  readonly policies?: readonly string[];
  readonly decisions?: readonly string[];
  readonly by?: string;
  /** Of a question: its stage, and what it brought in. */
  readonly stage?: string;
  readonly found?: readonly string[];
  /** Of a hypothesis: the failed attempt that it became. */
  readonly discarded?: string;
}

export const EVIDENCE_FIELDS = fieldTable({
  kind: { shape: 'text', en: 'Kind', ko: '종류', also: ['Type'] },
  source: { shape: 'code', en: 'Source', ko: '출처', also: ['Path', 'File', '경로', '파일'] },
  reason: { shape: 'text', en: 'Reason', ko: '이유', also: ['Why'] },
  hash: { shape: 'text', en: 'Hash', ko: '해시' },
  authority: { shape: 'text', en: 'Authority', ko: '권위' },
  version: { shape: 'text', en: 'Version', ko: '버전' },
  scope: { shape: 'text', en: 'Scope', ko: '범위' },
  verified: { shape: 'text', en: 'Verified', ko: '확인일', also: ['Verified at', 'Checked', '검증일'] },
  expires: { shape: 'text', en: 'Expires', ko: '만료', also: ['Expiry', 'Valid until', '만료일', '유효 기간'] },
  base: { shape: 'text', en: 'Base', ko: '기준 커밋', also: ['Base commit'] },
  upstream: { shape: 'text', en: 'Upstream', ko: '선행 작업' },
  tools: { shape: 'code', en: 'Tools', ko: '도구', also: ['Tool'] },
  policies: { shape: 'code', en: 'Policies', ko: '정책', also: ['Policy'] },
  decisions: { shape: 'words', en: 'Decisions', ko: '관련 결정', also: ['Decision', 'Related decisions'] },
  by: { shape: 'text', en: 'By', ko: '기록자' },
  stage: { shape: 'text', en: 'Stage', ko: '단계' },
  found: { shape: 'code', en: 'Found', ko: '찾은 것' },
  discarded: { shape: 'text', en: 'Discarded', ko: '폐기' },
});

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
