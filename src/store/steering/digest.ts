import type { Gate } from '../../core/documents/plan/plan';
import type { Rule } from '../../core/guards/guard';
import type { Scope } from '../../core/guards/scope';
import type { FinishedFile } from '../../core/guards/undone';
import type { Budget } from '../../core/packet/budget';
import { readDerived } from '../cache/derived';
import type { Session } from '../sessions';

/** The one small index from which a hook learns, without parsing anything, whether it has something to say. */
export interface Digest {
  /** Changes whenever a record or the plan does. */
  readonly revision: string;
  readonly scope: Scope;
  readonly gates: readonly Gate[];
  readonly budget?: Budget | undefined;
  /** The files that evidence rests on. */
  readonly evidence?: readonly string[];
  /** Those that are live and name something. */
  readonly decisions: readonly Rule[];
  readonly failures: readonly Rule[];
  /** `session/ID` of failed attempts that were copied here, whose originals no longer speak for them. */
  readonly copied: readonly string[];
  /** Ids of the tickets in progress. */
  readonly started: readonly string[];
  readonly finished: readonly FinishedFile[];
  /** Adopted files and folders, relative to the project. They belong to the store as much as its own. */
  readonly adopted: readonly string[];
}

/** The unresolved failed attempts of every other session. */
export type OtherFailures = readonly (Rule & { readonly session: string })[];

export const digestName = ({ id }: Session): string => `${id}/digest`;
export const otherFailuresName = ({ id }: Session): string => `${id}/other-failures`;

export const cachedDigest = (session: Session): Digest | undefined =>
  readDerived(session.workspace, digestName(session)) as Digest | undefined;

export const cachedOtherFailures = (session: Session): OtherFailures | undefined =>
  readDerived(session.workspace, otherFailuresName(session)) as OtherFailures | undefined;
