import * as vscode from 'vscode';
import { isInside } from '../../store/files/disk';
import { OWN_WORK_FILE } from '../../store/packet/ownWork';
import { Readings } from '../dashboard/readings';
import { restsOnFiles } from '../dashboard/slices/packet';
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
    if (project && session && restsOnFiles({ session, readings: new Readings() }))
      projects.announce(project, { files: [], sessions: [session.id], state: true, everything: false });
  }

  function notice({ fsPath }: vscode.Uri): void {
    const isStores = projects.all().some(({ workspace }) => isInside(workspace.storeDir, fsPath));
    // The hook may say only later that a change was the agent's own.
    if (timer || (isStores && !fsPath.endsWith(OWN_WORK_FILE))) return;
    timer = setTimeout(() => logged(log, announce), QUIET_MS);
  }

  const listeners = [watcher.onDidChange, watcher.onDidCreate, watcher.onDidDelete].map((on) => on(notice));
  return vscode.Disposable.from(watcher, ...listeners, { dispose: () => clearTimeout(timer) });
}
