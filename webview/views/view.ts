import type { FunctionComponent } from 'preact';

export interface View {
  readonly name: string;
  readonly title: () => string;
  /** A codicon. */
  readonly icon: string;
  readonly Content: FunctionComponent;
  /** It spans sessions, so it is a button in the header and not a tab. */
  readonly inHeader?: boolean;
  /** A hook that gives the number on that button. */
  readonly useCount?: () => number | undefined;
  /** What that button does, if more than showing the view. */
  readonly open?: () => void;
  /** It takes no tab until the `used` slice says so, and is listed under More Views till then. */
  readonly onceUsed?: boolean;
}
