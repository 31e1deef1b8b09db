import path from 'node:path';
import { readDuration } from '../../core/budget';
import type { Patch } from '../../core/documents/dialect';
import { kindOf, sourceOf, type EvidenceEntry } from '../../core/documents/evidence/evidence';
import { authorityNamed } from '../../core/evidence/authority';
import { passedExpiry } from '../../core/evidence/staleness';
import { InputRefusal, Refusal } from '../../core/refusal';
import { findRealDate, formatMinute } from '../../core/time';
import { readSource, type Source } from '../../session/evidence/sources';
import { toolVersion } from '../../session/evidence/toolVersion';
import { isInside, realPath, relativePath, statOf } from '../../store/files/disk';
import { headCommit } from '../../store/git/head';
import type { Context } from '../context';

/** A path as typed, relative to the caller's tree. One that is not in the present folder is tried from the top. */
export function projectPath({ workspace: { root, tree }, cwd }: Context, typed: string): string {
  const places = [realPath(cwd), tree].map((folder) => path.resolve(folder, typed));
  const found = places.find((place) => statOf(place)) ?? path.resolve(realPath(cwd), typed);
  const file = isInside(tree, found) ? found : realPath(found);
  return relativePath(!isInside(tree, file) && isInside(root, file) ? root : tree, file).normalize('NFC');
}

/** A date, or a length of time from now. Empty is never. With none given, a record loses an expiry that is over. */
export function expiryOf(given: string | undefined, known: Pick<EvidenceEntry, 'expires'> = {}): string | undefined {
  if (!given) return given ?? (passedExpiry(known, formatMinute(new Date())) && '');
  const seconds = readDuration(given);
  const expiry = seconds === undefined ? findRealDate(given) : formatMinute(new Date(Date.now() + seconds * 1000));
  if (expiry && findRealDate(expiry)) return expiry;
  throw new InputRefusal(
    'expires',
    '--expires',
    `needs a date or a length of time, not "${given}"`,
    'Try 2027-03-01 or 14d.',
  );
}

function versioned({ workspace }: Context, tool: string): string {
  const version = toolVersion(workspace.tree, tool);
  if (version) return `${tool}@${version}`;
  throw new Refusal('not-found', `The tool "${tool}" is neither a package of this project nor on PATH.`);
}

/** All that a later change is measured against: the source, the commit, the tools and the pinned policies as they are now. */
export function verification(
  context: Context,
  source: Source,
  records: readonly EvidenceEntry[],
  tools: readonly string[] | undefined,
): Patch<EvidenceEntry> {
  const { workspace, caller, minute } = context;
  const policies = records
    .filter((record) => kindOf(record) === 'file' && authorityNamed(record.authority ?? '') === 'policy')
    .flatMap((record) => readSource(workspace, sourceOf(record) ?? '') ?? [])
    .filter((policy) => policy.path !== source.path);
  return {
    hash: source.hash,
    version: source.version,
    verified: minute,
    base: headCommit(workspace.tree),
    tools: tools?.map((tool) => versioned(context, tool)),
    policies: policies.map((policy) => `${policy.path}@${policy.hash}`),
    by: caller.kind === 'person' ? 'user' : 'agent',
  };
}
