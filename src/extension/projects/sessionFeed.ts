import * as vscode from 'vscode';
import { findSession, listSessions, type Session } from '../../store/sessions';
import { logged } from '../ui/errors';
import type { Project } from './project';
import type { Projects } from './projects';

export interface SessionUpdate {
  readonly project: Project;
  readonly id: string;
  /** Missing once it, or its project, is gone. */
  readonly session: Session | undefined;
}

/** The board goes first. */
const DELAY_MS = 250;

export const sessionKey = ({ project, id }: Pick<SessionUpdate, 'project' | 'id'>): string => `${project.id}\0${id}`;

/**
 * Reports every session once, then each that changes. One session to a turn of the event loop, since the extension
 * host is shared with every other extension.
 */
export class SessionFeed implements vscode.Disposable {
  private readonly updated = new vscode.EventEmitter<SessionUpdate>();
  readonly onDidUpdate = this.updated.event;
  private readonly known = new Map<string, Pick<SessionUpdate, 'project' | 'id'>>();
  private readonly due = new Map<string, Pick<SessionUpdate, 'project' | 'id'>>();
  private readonly subscriptions: vscode.Disposable;
  private everythingIsDue = true;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly projects: Projects,
    private readonly log: vscode.LogOutputChannel,
  ) {
    this.subscriptions = vscode.Disposable.from(
      this.updated,
      projects.onDidReopen(() => this.refreshAll()),
      projects.onDidChange(({ project, sessions, everything }) => {
        if (everything) this.refreshAll();
        for (const id of sessions) this.refresh(project, id);
      }),
    );
    this.schedule(DELAY_MS);
  }

  refresh(project: Project, id: string): void {
    this.due.set(sessionKey({ project, id }), { project, id });
    this.schedule(DELAY_MS);
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.subscriptions.dispose();
  }

  private refreshAll(): void {
    this.everythingIsDue = true;
    this.schedule(DELAY_MS);
  }

  private schedule(delayMs: number): void {
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      logged(this.log, () => this.reportNext());
      if (this.due.size > 0) this.schedule(0);
    }, delayMs);
  }

  private reportNext(): void {
    const open = this.projects.all();
    if (this.everythingIsDue) {
      this.everythingIsDue = false;
      const present = open.flatMap((project) => listSessions(project.workspace).map(({ id }) => ({ project, id })));
      for (const place of [...this.known.values(), ...present]) this.due.set(sessionKey(place), place);
    }
    const [next] = this.due;
    if (!next) return;
    const [key, { project, id }] = next;
    this.due.delete(key);
    const session = open.includes(project) ? findSession(project.workspace, id) : undefined;
    if (session) this.known.set(key, { project, id });
    else this.known.delete(key);
    this.updated.fire({ project, id, session });
  }
}
