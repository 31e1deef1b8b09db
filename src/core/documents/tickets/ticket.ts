import type { Entry } from '../dialect';

export const TICKET_STATUSES = ['todo', 'doing', 'blocked', 'done', 'dropped', 'unknown'] as const;

/** `unknown` is read, where a file gives no status, and never written. */
export type TicketStatus = (typeof TICKET_STATUSES)[number];

export interface TicketEntry extends Entry {
  readonly status: TicketStatus;
  /** Why it is blocked or dropped. */
  readonly reason?: string;
  /** Ids of the tickets that must be finished first. */
  readonly after?: readonly string[];
  /** The phases, or ids, that another part of its file makes it wait for. It is never written. */
  readonly awaits?: readonly string[];
  /** The heading of the phase that it stands under. */
  readonly phase?: string;
  /** `tool/id` of what it was copied from by `import`. */
  readonly importedFrom?: string;
  /** Its detail file, relative to the index. */
  readonly detail?: string;
}

export const isOpen = (status: TicketStatus): boolean => status !== 'done' && status !== 'dropped';
