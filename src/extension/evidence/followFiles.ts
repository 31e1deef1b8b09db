import * as vscode from 'vscode';
import { readerOf } from '../../session/reader';
import { isInside } from '../../store/files/disk';
import { STATE } from '../../store/state/files';
import { dependsOnFiles } from '../dashboard/slices/evidence';
import type { Services } from '../services';
import { logged } from '../ui/errors';

/** A build changes thousands of files, and they count as one change. */
const QUIET_MS = 1000;

/** Evidence and verdicts go stale by changes outside the store, which the store's own watcher does not see. */
export function followProjectFiles({ projects, log }: Services): vscode.Disposable {
  const watcher = vscode.workspace.createFileSystemWatcher('**');
  let timer: NodeJS.Timeout | undefined;

  function announce(): void {
    timer = undefined;
    const { project, session } = projects.selection() ?? {};
    if (project && session && dependsOnFiles(readerOf(session)))
      projects.announce(project, { files: [], sessions: [session.id], state: true, everything: false });
  }

  function notice({ fsPath }: vscode.Uri): void {
    const isStores = projects.all().some(({ workspace }) => isInside(workspace.storeDir, fsPath));
    // The hook may say only later that a change was the agent's own.
    const { session } = projects.selection() ?? {};
    if (timer || (isStores && !(session && isInside(STATE.projectChanges(session).path, fsPath)))) return;
    timer = setTimeout(() => logged(log, announce), QUIET_MS);
  }

  const listeners = [watcher.onDidChange, watcher.onDidCreate, watcher.onDidDelete].map((on) => on(notice));
  return vscode.Disposable.from(watcher, ...listeners, { dispose: () => clearTimeout(timer) });
}
