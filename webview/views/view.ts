import type { FunctionComponent } from 'preact';

export interface View {
  readonly name: string;
  readonly title: () => string;
  /** A codicon. */
  readonly icon: string;
  readonly Content: FunctionComponent;
  /** A hook that gives the number on its button in the header. */
  readonly useCount?: () => number | undefined;
  /** What that button does, if more than showing the view. */
  readonly open?: () => void;
}
