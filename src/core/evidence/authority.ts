import { vocabulary, wordKey, type Term } from '../documents/words';

/** The strongest first. A draft binds nobody, so the code outranks it. */
export const AUTHORITIES = [
  'policy',
  'approved-spec',
  'decision',
  'contract',
  'guide',
  'code',
  'draft-spec',
  'history',
] as const;
export type Authority = (typeof AUTHORITIES)[number];

const WORDS: Readonly<Record<Authority, Term>> = {
  policy: { en: 'policy', ko: '정책', also: ['security policy', 'legal', '보안 정책'] },
  'approved-spec': { en: 'approved-spec', ko: '승인된 명세', also: ['승인 명세'] },
  decision: { en: 'decision', ko: '결정', also: ['adr', '아키텍처 결정'] },
  contract: { en: 'contract', ko: '공개 계약', also: ['public contract', '계약'] },
  guide: { en: 'guide', ko: '안내', also: ['repository guide', 'readme', '작업 안내'] },
  code: { en: 'code', ko: '코드', also: ['test', 'tests', '테스트'] },
  'draft-spec': { en: 'draft-spec', ko: '명세 초안', also: ['draft', '초안'] },
  history: { en: 'history', ko: '이력', also: ['issue', 'chat', 'summary', 'model summary', '이슈', '채팅', '요약'] },
};

export const authorityNamed = vocabulary(WORDS);

export const AUTHORITY_ORDER =
  'policy > approved spec > decisions and public contracts > repository guides > code and tests > draft specs > old issues, chat and summaries';

export const rankOf = (authority: Authority): number =>
  AUTHORITIES.indexOf(authority === 'contract' ? 'decision' : authority);

export const isSpec = (authority: Authority): boolean => authority.endsWith('-spec');

/** What the work is judged against, as opposed to what it changes or merely consults. */
export const isBinding = (authority: Authority): boolean => rankOf(authority) <= rankOf('contract');

const PROSE = /\.(?:md|mdx|markdown|txt|rst|adoc)$/i;
const BY_PATH: readonly (readonly [RegExp, Authority])[] = [
  [/(?:^|\/)(?:archives?|old|issues|chats?|transcripts?|summar(?:y|ies)|changelog)(?:[/.-]|$)/i, 'history'],
  [/(?:^|\/)(?:security|polic(?:y|ies)|legal|정책)(?:[/.-]|$)/i, 'policy'],
  [/(?:^|[/.-])(?:specs?|specifications?|명세)(?:[/.-]|$)/i, 'draft-spec'],
  [/(?:^|\/)(?:adrs?|decisions)(?:[/.-]|$)/i, 'decision'],
];
const CONTRACT = /(?:openapi|swagger|contract|schema)[^/]*\.(?:json|ya?ml)$|\.(?:proto|graphql)$/i;
const APPROVED = new Set(['approved', 'accepted', 'final', '승인', '승인됨', '확정']);
const RETIRED = new Set(['superseded', 'deprecated', 'obsolete', 'rejected', '폐기', '대체됨']);

/** From the file's path and the status that it states. A spec is a draft until it says that it is approved. */
export function guessAuthority(path: string, status = ''): Authority {
  if (!PROSE.test(path)) return CONTRACT.test(path) ? 'contract' : 'code';
  if (RETIRED.has(wordKey(status))) return 'history';
  const guess = BY_PATH.find(([pattern]) => pattern.test(path))?.[1] ?? 'guide';
  return guess === 'draft-spec' && APPROVED.has(wordKey(status)) ? 'approved-spec' : guess;
}

export interface Ranked {
  readonly id: string;
  readonly source?: string | undefined;
  readonly authority: Authority;
  readonly scope?: string | undefined;
  readonly version?: string | undefined;
}

/** Which source is followed where those of one scope disagree. */
export interface Precedence {
  readonly scope: string;
  /** Missing where the strongest are equals. */
  readonly winner: string | undefined;
  readonly overruled: readonly string[];
  /** The outcome in a sentence. The key is released JSON: elsewhere a ruling is the person's. */
  readonly ruling: string;
}

export const precedenceLine = ({ scope, ruling }: Precedence): string => `On ${scope}: ${ruling}`;

const strongestFirst = (a: Ranked, b: Ranked): number =>
  rankOf(a.authority) - rankOf(b.authority) ||
  (isSpec(a.authority) && a.version && b.version ? b.version.localeCompare(a.version, 'en', { numeric: true }) : 0);

const named = ({ id, source = '', authority, version }: Ranked): string =>
  `${id} ${source}${version ? `@${version}` : ''} (${authority})`;

export function precedences(evidence: readonly Ranked[]): Precedence[] {
  const scopes = new Map<string, Ranked[]>();
  for (const item of evidence) {
    const key = wordKey(item.scope ?? '');
    if (key && item.source) scopes.set(key, [...(scopes.get(key) ?? []), item]);
  }
  return [...scopes.values()].flatMap((items) => {
    const [best, ...rest] = items.toSorted(strongestFirst);
    const rivals = rest.filter(({ source }) => source !== best?.source);
    // A spec's many files of code do not compete with each other.
    if (!best?.scope || rivals.length === 0 || items.every(({ authority }) => authority === 'code')) return [];
    const equals = best.authority === 'code' ? [] : rivals.filter((rival) => strongestFirst(best, rival) === 0);
    const weaker = rivals.filter((rival) => strongestFirst(best, rival) < 0);
    const isDefect = best.authority === 'approved-spec' && weaker.some(({ authority }) => authority === 'code');
    const outcome =
      equals.length > 0
        ? `${[best, ...equals].map(named).join(' and ')} are equals: if they disagree, ask the user.`
        : `${named(best)} wins over ${weaker.map(named).join(', ')}.`;
    return {
      scope: best.scope,
      winner: equals.length > 0 ? undefined : best.id,
      overruled: weaker.map(({ id }) => id),
      ruling: isDefect ? `${outcome} Code that contradicts it is a defect or a migration, not the new truth.` : outcome,
    };
  });
}
