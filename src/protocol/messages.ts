import type { Patch } from './patch';

export type { Request, Subscription, ToHost } from './toHost';

/** What a dashboard is looking at. Every request names it, so that a late one cannot reach another session. */
export interface Place {
  readonly project: string;
  readonly session?: string | undefined;
}

export interface Target {
  /** A name in the webview's table of views. */
  readonly view?: string | undefined;
  /** The id of a record in that view. */
  readonly record?: string | undefined;
}

export interface Setting {
  /** Missing where no folder is open. */
  readonly place?: Place | undefined;
  readonly projects: readonly { readonly id: string; readonly name: string }[];
  readonly readOnly: boolean;
}

/** The number of an action's change in the history, or `null` where it could not be kept. */
export type Kept = number | null;

export type UndoOutcome = 'undone' | 'changedSince' | 'notKept';

export type ToWebview =
  /** What the person had typed and not saved, when this tab or sidebar was last open. It comes first. */
  | { readonly type: 'drafts'; readonly drafts: Readonly<Record<string, unknown>> }
  /** When the place differs from the last one, every slice is void and will be sent afresh. */
  | { readonly type: 'setting'; readonly setting: Setting }
  | { readonly type: 'slice'; readonly subscription: number; readonly patch: Patch }
  | { readonly type: 'fault'; readonly subscription: number; readonly message: string }
  | {
      readonly type: 'reply';
      readonly id: number;
      readonly result?: unknown;
      readonly error?: string;
      readonly kept?: Kept | undefined;
    }
  | { readonly type: 'reveal'; readonly target: Target };

export const samePlace = (a: Place | undefined, b: Place | undefined): boolean =>
  a?.project === b?.project && a?.session === b?.session;
