import type { Entry } from '../dialect';

export const DECISION_STATUSES = ['active', 'proposed', 'superseded'] as const;
export type DecisionStatus = (typeof DECISION_STATUSES)[number];

/** What a detail file holds, or the entry itself in a dialect without them. */
export interface DecisionFields {
  readonly date?: string;
  /** `user` if the person ruled it, `agent` for the agent's own choice, or whatever name a hand-written file gives. */
  readonly by?: string;
  readonly supersedes?: readonly string[];
  readonly tickets?: readonly string[];
  /** Globs of what it governs. */
  readonly paths?: readonly string[];
  /** Literal text that would reverse it. */
  readonly avoid?: readonly string[];
  readonly pinned?: boolean;
  /** `session/ID` of the record that this one was copied from. */
  readonly from?: string;
  readonly context?: string;
  readonly alternatives?: string;
  readonly decision?: string;
  /** The rationale and its trade-offs. */
  readonly why?: string;
  readonly impact?: string;
  readonly links?: readonly string[];
}

export interface DecisionEntry extends Entry, DecisionFields {
  readonly status: DecisionStatus;
  /** Its detail file, relative to the index. */
  readonly detail?: string;
}
