import * as vscode from 'vscode';
import { isAnyPaused } from '../agents/pause';
import type { Services } from '../services';
import { logged } from '../ui/errors';

/** Sets the context keys by which the manifest shows the dashboard or the welcome view, and Pause or Resume. */
export function keepContextKeys({ projects, log }: Services): vscode.Disposable {
  const values = new Map<string, boolean>();

  function set(key: string, value: boolean): void {
    if (values.get(key) === value) return;
    values.set(key, value);
    void vscode.commands.executeCommand('setContext', key, value);
  }

  function update(): void {
    logged(log, () => {
      set('carryover.hasSessions', projects.selection()?.session !== undefined);
      set('carryover.paused', isAnyPaused(projects));
    });
  }

  const first = setTimeout(update);
  return vscode.Disposable.from(
    { dispose: () => clearTimeout(first) },
    projects.onDidSelect(update),
    projects.onDidChange(update),
  );
}
