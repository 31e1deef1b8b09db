import type { FileWrite } from '../tools/call';

export const GUARD_NAMES = ['failure', 'decision', 'scope', 'undone', 'gate', 'loss'] as const;
export type GuardName = (typeof GUARD_NAMES)[number];

export const GUARD_MODES = ['off', 'once', 'always'] as const;
export type GuardMode = (typeof GUARD_MODES)[number];

/** The part of a decision or failed attempt that a tool call can match. */
export interface Rule {
  readonly id: string;
  /** Where it is not the conversation's own. */
  readonly session?: string | undefined;
  readonly paths?: readonly string[] | undefined;
  readonly avoid?: readonly string[] | undefined;
  readonly commands?: readonly string[] | undefined;
}

/** A tool call in the project's terms. The store's own files are not in it. */
export interface Attempt {
  readonly commands: readonly (readonly string[])[];
  /** The command line as it was given. */
  readonly source?: string | undefined;
  /** Relative to the project. */
  readonly writes: readonly FileWrite[];
  readonly reads: readonly string[];
  /** A file's present text. Asked for only when a rule is about to match. */
  readonly contentOf?: (path: string) => string | undefined;
  /** A path of the command line, from the project's top. `undefined` for one outside the project. */
  readonly inProject?: (path: string) => string | undefined;
}

export interface Match {
  /** The file or command that matched. A guard stops the agent once for each. */
  readonly subject: string;
  /** What to tell it, to be followed by the record. */
  readonly reason: string;
}
