import type { DecisionEntry } from '../documents/decisions/decision';
import type { Named } from '../documents/dialect';
import type { FailureEntry } from '../documents/failures/failure';
import type { Plan } from '../documents/plan/plan';
import type { ProgressEntry } from '../documents/progress/progress';
import type { ReferenceEntry } from '../documents/references/reference';
import type { TicketBody } from '../documents/tickets/detail';
import type { TicketEntry } from '../documents/tickets/ticket';
import type { Kind } from './kind';
import type { Lag } from './lag';
import type { Trail } from './trail';

export interface GitState {
  readonly branch?: string | undefined;
  readonly commit?: string | undefined;
  /** Commits that others have made since the conversation's last briefing, newest first. */
  readonly others: readonly string[];
}

/** All that a briefing is made from. */
export interface SessionState {
  readonly session: string;
  /** The session's folder, as the agent can reach it. */
  readonly folder: string;
  /** How the agent's shell calls Carryover. */
  readonly command: string;
  /** Nobody chose this session for the conversation. */
  readonly isReader?: boolean;
  readonly plan: Plan;
  readonly tickets: readonly Named<TicketEntry>[];
  readonly decisions: readonly Named<DecisionEntry>[];
  readonly failures: readonly Named<FailureEntry>[];
  readonly progress: readonly Named<ProgressEntry>[];
  readonly references: readonly Named<ReferenceEntry>[];
  /** This conversation's ticket in progress, and the files that it is about. */
  readonly current?: { readonly ticket: Named<TicketEntry>; readonly paths: readonly string[] } | undefined;
  /** Ids of the tickets that other running conversations hold. */
  readonly heldByOthers?: ReadonlySet<string>;
  /** Documents that could not be read, so that their absence is not taken for "nothing recorded". */
  readonly unreadable?: readonly string[];
  /** Adopted documents that were read with doubt, and so settle nothing. */
  readonly doubtful?: readonly string[];
  /** What the ticket in progress says below its title. */
  readonly detail?: TicketBody | undefined;
  /** With no ticket in progress: the one that the next steps name first, and its last note. */
  readonly upNext?: { readonly id: string; readonly note: string | undefined } | undefined;
  /** Nobody reads its replies. */
  readonly isInRun?: boolean | undefined;
  /** For a reader who does the work. `lag` is missing where the records are up to date. */
  readonly work?: { readonly lag: Lag | undefined; readonly git: GitState | undefined };
  readonly trail?: Trail | undefined;
  /** What others have changed, and the conversation may have missed. */
  readonly changes?: readonly string[] | undefined;
  /** Lines from features that are in use, such as evidence or memory. Each follows the others of its part. */
  readonly more?: readonly Kind[];
  /** In place of the rules of recording, for a reader who is not to record. */
  readonly rules?: readonly string[] | undefined;
}
