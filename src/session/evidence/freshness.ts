import { kindOf, sourceOf, type EvidenceEntry, type EvidenceKind } from '../../core/documents/evidence/evidence';
import { mentions, sameId } from '../../core/documents/ids';
import {
  AUTHORITIES,
  authorityNamed,
  guessAuthority,
  isBinding,
  precedences,
  type Precedence,
} from '../../core/evidence/authority';
import {
  causesOf,
  freshnessOf,
  invalidations,
  type Cause,
  type Freshness,
  type Invalidation,
  type Present,
  type Verified,
} from '../../core/evidence/staleness';
import { covers } from '../../core/globs';
import { findDate, formatMinute } from '../../core/time';
import type { Stored } from '../../store/documents/load';
import { hasBaseMoved, headCommit } from '../../store/git/head';
import type { Problem } from '../../store/problem';
import { STATE } from '../../store/state/files';
import { storeTest } from '../gates/storeFiles';
import { filesWritten } from '../handoff/changes';
import type { SessionReader } from '../reader';
import type { Decision } from '../reader/decisions';
import { leadsTo } from './projectChanges';
import { identifySource } from './sources';
import { toolVersion } from './toolVersion';

/** A pinned file or a fact, with how it stands now. */
export interface Evidence extends Verified {
  readonly id: string;
  readonly file: string;
  readonly kind: EvidenceKind;
  readonly freshness: Freshness;
  readonly causes: readonly Cause[];
  /** The live decisions that rest on it. */
  readonly decisions: readonly string[];
}

export interface SessionEvidence {
  readonly workingSet: readonly Evidence[];
  readonly facts: readonly Evidence[];
  readonly questions: readonly Stored<EvidenceEntry>[];
  readonly hypothesis: Stored<EvidenceEntry> | undefined;
  /** What needs checking again, and apart from it what the agent's own edits have changed. */
  readonly stale: readonly Invalidation[];
  readonly edited: readonly Invalidation[];
  readonly conflicts: readonly Precedence[];
  readonly problems: readonly Problem[];
}

function memoized<T>(compute: (key: string) => T): (key?: string) => T {
  const known = new Map<string, T>();
  return (key = '') => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key) as T;
  };
}

function presentOf(session: SessionReader): Present {
  const { workspace } = session;
  const work = memoized(() => STATE.projectChanges(session).read());
  const head = memoized(() => headCommit(workspace.tree));
  const isStore = memoized(() => storeTest(workspace));
  const written = memoized(() => new Set(filesWritten(session)));
  const ours = {
    isCommit: (commit: string) => work().some((entry) => 'commit' in entry && commit.startsWith(entry.commit)),
    isFile: (file: string) => isStore()(file) || written().has(file),
  };
  return {
    minute: formatMinute(new Date()),
    file: memoized((file) => identifySource(workspace, file)),
    isOwnChange: (file, from, to) => leadsTo(work(), file, from, to),
    movedBase: memoized((base) => {
      const now = head();
      return now && hasBaseMoved(workspace.tree, base, now, ours) ? now : undefined;
    }),
    toolVersion: memoized((name) => toolVersion(workspace.tree, name)),
  };
}

function dependsOn(decision: Decision, record: Stored<EvidenceEntry>): boolean {
  const source = sourceOf(record);
  const { title, context, decision: choice, why, impact, links = [], paths = [] } = decision;
  const text = [title, context, choice, why, impact, ...links].join('\n');
  if (record.decisions?.some((id) => sameId(id, decision.id)) === true || mentions(text, record.id)) return true;
  return source !== undefined && (text.includes(source) || paths.some((glob) => covers(glob, source)));
}

function fieldProblems({ file, line, id, authority, expires }: Stored<EvidenceEntry>): Problem[] {
  const messages = [
    authority && !authorityNamed(authority) && `${id}: "${authority}" is none of ${AUTHORITIES.join(', ')}.`,
    expires && !findDate(expires) && `${id}: "${expires}" is no date, so it never expires. Write YYYY-MM-DD.`,
  ];
  return messages.flatMap((message) => (message ? [{ file, line, message }] : []));
}

export const currentHypothesis = <E extends EvidenceEntry>(records: readonly E[]): E | undefined =>
  records
    .filter((record) => kindOf(record) === 'hypothesis')
    .slice(-1)
    .find(({ discarded }) => !discarded);

export function loadEvidence(session: SessionReader): SessionEvidence {
  const { records, problems } = session.evidence();
  const checked = records.filter((record) => ['file', 'fact'].includes(kindOf(record)));
  const live = () => session.decisions().records.filter(({ status }) => status === 'active');
  const present = presentOf(session);
  const evidence = checked.map((record): Evidence => {
    const source = sourceOf(record);
    // A fact with no source is only somebody's word.
    const authority = authorityNamed(record.authority ?? '') ?? (source ? guessAuthority(source) : 'history');
    const verified = { ...record, source, authority };
    const causes = causesOf(verified, present);
    const dependants = memoized(() =>
      live()
        .filter((decision) => dependsOn(decision, record))
        .map(({ id }) => id),
    );
    return {
      ...verified,
      kind: kindOf(record),
      freshness: freshnessOf(verified, causes),
      causes,
      // A briefing asks this only of what is stale, and there may be a thousand decisions.
      get decisions() {
        return dependants();
      },
    };
  });
  const changes = invalidations(evidence);
  return {
    workingSet: evidence.filter(({ kind }) => kind === 'file'),
    facts: evidence.filter(({ kind }) => kind === 'fact'),
    questions: records.filter((record) => kindOf(record) === 'question'),
    hypothesis: currentHypothesis(records),
    stale: changes.filter(({ own }) => !own),
    edited: changes.filter(({ own }) => own),
    conflicts: precedences(evidence),
    problems: [...problems, ...checked.flatMap(fieldProblems)],
  };
}

/** What the work is judged against. Which files the implementer chose to look at, and why, is its reasoning. */
export const contractPins = (session: SessionReader): Evidence[] =>
  loadEvidence(session).workingSet.filter(({ authority }) => isBinding(authority));
