import type { Entry } from '../dialect';
import type { DecisionFields } from './fields';

export const DECISION_STATUSES = ['active', 'proposed', 'superseded'] as const;
export type DecisionStatus = (typeof DECISION_STATUSES)[number];

export interface DecisionEntry extends Entry, DecisionFields {
  readonly status: DecisionStatus;
  /** Its detail file, relative to the index. */
  readonly detail?: string;
}
