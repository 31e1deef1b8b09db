import type * as vscode from 'vscode';
import type { SearchKind } from '../session/search/records';
import type { Actions } from './projects/actions';
import type { InSession } from './projects/owner';
import type { Project } from './projects/project';
import type { Projects } from './projects/projects';
import type { Terminals } from './projects/terminals';

/** What every part of the extension is built on. */
export interface Services {
  readonly projects: Projects;
  readonly actions: Actions;
  readonly terminals: Terminals;
  readonly log: vscode.LogOutputChannel;
  /** `file` is relative to the project's root, and `line` counts from 1. */
  readonly openFile: (project: Project, file: string, line?: number) => Promise<void>;
}

/** A place in the selected session. */
export interface RevealTarget {
  readonly view?: string;
  readonly record?: { readonly kind: SearchKind; readonly id: string };
}

export interface Dashboard {
  openTab(): void;
  reveal(target: RevealTarget): Promise<void> | void;
  dispose(): void;
}

/** Selects a session, and shows a place in it on the dashboard. */
export type Reveal = (place: InSession, target: RevealTarget) => Promise<void>;
