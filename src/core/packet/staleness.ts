import type { EvidenceEntry } from '../documents/evidence/evidence';
import { findDate } from '../time';
import { isBinding, isSpec, type Authority } from './authority';

export interface Cause {
  readonly event: 'spec' | 'base' | 'file' | 'upstream' | 'policy' | 'tool' | 'expired';
  readonly message: string;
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
  if (authority === 'policy') return [{ event: 'policy', message: `the policy ${source} ${change}` }];
  if (isSpec(authority)) return [{ event: 'spec', message: `the spec ${source} ${change}` }];
  if (upstream !== undefined || /^(?:dependency|upstream)$/i.test(reason ?? '')) {
    const message = `the upstream artifact ${source}${upstream ? ` of ${upstream}` : ''} ${file ? 'was replaced' : change}`;
    return [{ event: 'upstream', message }];
  }
  // An agent that rewrites what it is judged against is not merely at work.
  const own = !isBinding(authority) && hash !== undefined && now.isOwnChange(source, hash, file?.hash ?? '');
  return [{ event: 'file', message: `${source} ${change}`, ...(own && { own }) }];
}

/** Why a record can no longer be taken as checked. */
export function causesOf(record: Verified, now: Present): Cause[] {
  const causes = sourceCauses(record, now);
  for (const [path, hash] of (record.policies ?? []).map(splitVersion))
    if (hash && !sameHash(hash, now.file(path)?.hash ?? ''))
      causes.push({ event: 'policy', message: `the policy ${path} changed` });
  for (const [name, version] of (record.tools ?? []).map(splitVersion)) {
    const present = now.toolVersion(name) ?? version;
    if (version && present !== version)
      causes.push({ event: 'tool', message: `${name} went from ${version} to ${present}` });
  }
  const head = record.base && now.movedBase(record.base);
  if (head) causes.push({ event: 'base', message: `the base commit moved to ${head}` });
  // A day without a time is good to its end.
  const expiry = findDate(record.expires ?? '');
  if (expiry && now.minute.slice(0, expiry.length) > expiry)
    causes.push({ event: 'expired', message: `the check expired on ${expiry}` });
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

export function invalidationLine({ message, files, facts, decisions }: Invalidation): string {
  const groups = Object.entries({ pinned: files, facts, decisions }).filter(([, ids]) => ids.length > 0);
  return [message, ...groups.map(([name, ids]) => `${name}: ${ids.join(', ')}`)].join(' | ');
}
