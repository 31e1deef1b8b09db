import type { EvidenceEntry } from '../documents/evidence/evidence';
import type { Language } from '../documents/words';
import { findDate } from '../time';
import { isBinding, isSpec, type Authority } from './authority';

export interface Cause {
  readonly event: 'spec' | 'base' | 'file' | 'upstream' | 'policy' | 'tool' | 'expired';
  readonly message: string;
  /** What changed, in no language: a path, a commit, a tool or a date. */
  readonly subject: string;
  readonly gone?: true;
  /** The session's own agent made the change, as part of its work. */
  readonly own?: true;
}

/** `edited` is the agent's own work in progress. `unverified` has no hash to compare. */
export type Freshness = 'fresh' | 'edited' | 'stale' | 'unverified';

/** The world as it is now. Each is asked only where a record has something to compare. */
export interface Present {
  readonly minute: string;
  /** `undefined` if it is gone or cannot be read. */
  file(path: string): { readonly hash: string; readonly version?: string | undefined } | undefined;
  isOwnChange(path: string, from: string, to: string): boolean;
  /** The present commit, if the base has moved from this one by others' work. */
  movedBase(base: string): string | undefined;
  /** `undefined` where it cannot be told, which is no change. */
  toolVersion(name: string): string | undefined;
}

export type Verified = Omit<EvidenceEntry, 'source' | 'authority'> & {
  readonly source?: string | undefined;
  readonly authority: Authority;
};

/** `name@version`, where the name may itself open with `@`. */
export function splitVersion(text: string): [name: string, version: string] {
  const at = text.lastIndexOf('@');
  return at > 0 ? [text.slice(0, at), text.slice(at + 1)] : [text, ''];
}

/** A person may have pasted the whole digest, or only its start. */
export function sameHash(a: string, b: string): boolean {
  const [one = '', other = ''] = [a, b].map((hash) => hash.toLowerCase().replace(/^sha256:|`/g, ''));
  return Math.min(one.length, other.length) >= 7 && (one.startsWith(other) || other.startsWith(one));
}

function sourceCauses({ source, hash, version, authority, upstream, reason }: Verified, now: Present): Cause[] {
  if (source === undefined) return [];
  const file = now.file(source);
  if (file && (hash === undefined || sameHash(hash, file.hash))) return [];
  const change = !file
    ? 'is gone'
    : version && file.version && version !== file.version
      ? `went from version ${version} to ${file.version}`
      : 'changed';
  const versions = version && file?.version && version !== file.version ? ` (${version} → ${file.version})` : '';
  const about = { subject: source + versions, ...(!file && { gone: true as const }) };
  if (authority === 'policy') return [{ event: 'policy', ...about, message: `the policy ${source} ${change}` }];
  if (isSpec(authority)) return [{ event: 'spec', ...about, message: `the spec ${source} ${change}` }];
  if (upstream !== undefined || /^(?:dependency|upstream)$/i.test(reason ?? '')) {
    const message = `the upstream artifact ${source}${upstream ? ` of ${upstream}` : ''} ${file ? 'was replaced' : change}`;
    return [{ event: 'upstream', ...about, message }];
  }
  // An agent that rewrites what it is judged against is not merely at work.
  const own = !isBinding(authority) && hash !== undefined && now.isOwnChange(source, hash, file?.hash ?? '');
  return [{ event: 'file', ...about, message: `${source} ${change}`, ...(own && { own }) }];
}

/** Its expiry, if that is over. A day without a time is good to its end. */
export function passedExpiry({ expires = '' }: Pick<EvidenceEntry, 'expires'>, minute: string): string | undefined {
  const expiry = findDate(expires);
  return expiry && minute.slice(0, expiry.length) > expiry ? expiry : undefined;
}

/** Why a record can no longer be taken as checked. */
export function causesOf(record: Verified, now: Present): Cause[] {
  const causes = sourceCauses(record, now);
  for (const [path, hash] of (record.policies ?? []).map(splitVersion))
    if (hash && !sameHash(hash, now.file(path)?.hash ?? ''))
      causes.push({ event: 'policy', subject: path, message: `the policy ${path} changed` });
  for (const [name, version] of (record.tools ?? []).map(splitVersion)) {
    const present = now.toolVersion(name) ?? version;
    if (version && present !== version)
      causes.push({
        event: 'tool',
        subject: `${name} (${version} → ${present})`,
        message: `${name} went from ${version} to ${present}`,
      });
  }
  const head = record.base && now.movedBase(record.base);
  if (head) causes.push({ event: 'base', subject: head, message: `the base commit moved to ${head}` });
  const expiry = passedExpiry(record, now.minute);
  if (expiry) causes.push({ event: 'expired', subject: expiry, message: `the check expired on ${expiry}` });
  return causes;
}

export function freshnessOf({ hash }: Verified, causes: readonly Cause[]): Freshness {
  if (causes.length === 0) return hash === undefined ? 'unverified' : 'fresh';
  return causes.every(({ own }) => own) ? 'edited' : 'stale';
}

/** One thing that happened, with all that it puts in doubt. */
export interface Invalidation extends Cause {
  readonly files: readonly string[];
  readonly facts: readonly string[];
  readonly decisions: readonly string[];
}

export interface Doubted {
  readonly id: string;
  readonly kind: string;
  readonly causes: readonly Cause[];
  readonly decisions: readonly string[];
}

/** By cause, so that one pull is one warning however many records it touches. */
export function invalidations(records: readonly Doubted[]): Invalidation[] {
  const groups = new Map<string, { cause: Cause; members: Doubted[] }>();
  for (const record of records)
    for (const cause of record.causes) {
      const key = `${String(cause.own)} ${cause.message}`;
      groups.set(key, { cause, members: [...(groups.get(key)?.members ?? []), record] });
    }
  return [...groups.values()].map(({ cause, members }) => ({
    ...cause,
    files: members.flatMap(({ id, kind }) => (kind === 'file' ? [id] : [])),
    facts: members.flatMap(({ id, kind }) => (kind === 'fact' ? [id] : [])),
    decisions: [...new Set(members.flatMap(({ decisions }) => decisions))],
  }));
}

const EVENT_WORDS: Readonly<Record<Cause['event'] | 'gone', Readonly<Record<Language, string>>>> = {
  spec: { en: 'The spec changed', ko: '명세가 바뀜' },
  base: { en: 'The base commit moved', ko: '기준 커밋이 바뀜' },
  file: { en: 'A file changed', ko: '파일이 바뀜' },
  upstream: { en: 'An upstream artifact was replaced', ko: '선행 산출물이 교체됨' },
  policy: { en: 'A policy changed', ko: '정책이 바뀜' },
  tool: { en: "A tool's version changed", ko: '도구 버전이 바뀜' },
  expired: { en: 'The check expired', ko: '확인 기간이 만료됨' },
  gone: { en: 'A file is gone', ko: '파일이 없어짐' },
};

/** What happened, for a person. */
export const wordsFor = ({ event, gone }: Cause): Readonly<Record<Language, string>> =>
  EVENT_WORDS[gone ? 'gone' : event];

export function invalidationLine({ message, files, facts, decisions }: Invalidation): string {
  const groups = Object.entries({ pinned: files, facts, decisions }).filter(([, ids]) => ids.length > 0);
  return [message, ...groups.map(([name, ids]) => `${name}: ${ids.join(', ')}`)].join(' | ');
}
