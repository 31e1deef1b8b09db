import type { Environment } from '../environment';

export interface SetupPlace {
  readonly env: Environment;
  /** The project's folder. */
  readonly root: string;
  /** Whether the hooks go into the repository, and not into the user's own settings. */
  readonly project: boolean;
  /** The commands that read or record. */
  readonly preapproved: readonly string[];
}

/** One thing that `setup` puts into one file. A file that does not exist is `''`. */
export interface SetupPart {
  readonly file: string;
  readonly what: string;
  /** Leaves the text as it is if the part is there. */
  add(text: string): string;
  remove(text: string): string;
  /** Other agents read it too. */
  readonly shared?: boolean;
}

export interface HooksPart extends SetupPart {
  /** The events for which this text calls the hook. */
  registered(text: string): string[];
}
