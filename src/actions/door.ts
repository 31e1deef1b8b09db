import type { Action } from './action';
import type { Host } from './context';
import type { runAction } from './run';

/** What the CLI hands to a door in another bundle, which then needs no copy of the actions. */
export interface Door {
  readonly actions: readonly Action[];
  readonly run: typeof runAction;
  readonly host: Host;
  /** `-C` and `--session`. */
  readonly folder?: string | undefined;
  readonly session?: string | undefined;
}
