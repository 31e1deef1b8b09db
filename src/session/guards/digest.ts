import type { Budget } from '../../core/budget';
import type { Gate } from '../../core/documents/plan/plan';
import type { EnforcedRule } from '../../core/guards/limits';
import type { RuleList } from '../../core/guards/ruleList';
import type { Scope } from '../../core/guards/scope';
import { shortHash } from '../../core/text';
import { readDerived } from '../../store/cache/derived';
import type { Session } from '../../store/sessions';

/**
 * From the digests a hook learns, without parsing any Markdown, whether it has something to say. They are kept apart,
 * so that a change of ticket does not have a thousand decisions read again.
 */
export interface Digests {
  readonly work: WorkDigest;
  readonly rules: RulesDigest;
  /** The unresolved failed attempts of every other session. */
  readonly others: { readonly failures: RuleList };
}

export interface WorkDigest {
  /** Changes whenever a ticket or the plan does. */
  readonly workRevision: string;
  readonly scope: Scope;
  readonly gates: readonly Gate[];
  readonly budget?: Budget | undefined;
  /** The files that evidence rests on. */
  readonly evidence: readonly string[];
  /** Ids of the tickets in progress. */
  readonly started: readonly string[];
  /** The files that finished tickets changed, as the JSON of a list of `FinishedFile`. Empty if there are none. */
  readonly finished: string;
  /** Adopted files and folders, relative to the project. They belong to the store as much as its own. */
  readonly adopted: readonly string[];
}

export interface RulesDigest {
  /** Changes whenever a decision or a failed attempt does. */
  readonly rulesRevision: string;
  /** Those that are live and name something. */
  readonly decisions: RuleList;
  readonly failures: RuleList;
  /** The decisions in force and the approved lessons that have `forbid` or `guard`. */
  readonly limits: readonly EnforcedRule[];
  /** The paths that any of them names, a line each. */
  readonly paths: string;
  /** `session/ID` of failed attempts that were copied here, whose originals no longer speak for them. */
  readonly copied: readonly string[];
}

export type Digest = WorkDigest & RulesDigest;

/** The state of all that a conversation is told about. */
export const revisionOf = ({ workRevision, rulesRevision }: Pick<Digest, 'workRevision' | 'rulesRevision'>): string =>
  workRevision + rulesRevision;

/** A linked worktree has its own copy of an adopted file, and so its own digests. */
export const digestName = ({ id, workspace: { root, tree } }: Session, part: keyof Digests): string =>
  `${id}/${part}-digest${tree === root ? '' : `-${shortHash(tree)}`}`;

export const cachedDigest = <Part extends keyof Digests>(session: Session, part: Part): Digests[Part] | undefined =>
  readDerived(session.workspace, digestName(session, part)) as Digests[Part] | undefined;
