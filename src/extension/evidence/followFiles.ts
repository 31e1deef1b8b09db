import * as vscode from 'vscode';
import { loadMemory } from '../../session/memory/file';
import { readerOf } from '../../session/reader';
import { isInside } from '../../store/files/disk';
import { listSessions, type Session } from '../../store/sessions';
import { STATE } from '../../store/state/files';
import type { Workspace } from '../../store/workspace';
import { dependsOnFiles } from '../dashboard/slices/evidence';
import type { Services } from '../services';
import { logged } from '../ui/errors';

/** A build changes thousands of files, and they count as one change. */
const QUIET_MS = 1000;

const holdsVersions = (workspace: Workspace): boolean => loadMemory(workspace).records.some(({ version }) => version);

/**
 * Evidence, verdicts and lessons go stale by changes outside the store, which the store's own watcher does not see. The
 * inbox spans sessions, so all of them count, and not only the one on show. A commit is news as well.
 */
export function followProjectFiles({ projects, log }: Services): vscode.Disposable {
  const watcher = vscode.workspace.createFileSystemWatcher('**');
  let timer: NodeJS.Timeout | undefined;
  let hasCommitted = false;

  function announce(): void {
    timer = undefined;
    for (const project of projects.all()) {
      const { workspace } = project;
      const sessions = listSessions(workspace).flatMap((session) =>
        dependsOnFiles(readerOf(session)) ? session.id : [],
      );
      if (sessions.length > 0 || hasCommitted || holdsVersions(workspace))
        projects.announce(project, { files: [], sessions, state: true, everything: false });
    }
    hasCommitted = false;
  }

  function notice({ fsPath, path }: vscode.Uri): void {
    // At a first commit, the editor may report only the new folder.
    hasCommitted ||= /\/\.git\/logs(?:\/HEAD)?$/.test(path);
    if (timer) return;
    const owner = projects.all().find(({ workspace }) => isInside(workspace.storeDir, fsPath));
    // The hook may say only later that a change was the agent's own.
    const isOwnWork = (session: Session): boolean => isInside(STATE.projectChanges(session).path, fsPath);
    if (!owner || listSessions(owner.workspace).some(isOwnWork))
      timer = setTimeout(() => logged(log, announce), QUIET_MS);
  }

  const listeners = [watcher.onDidChange, watcher.onDidCreate, watcher.onDidDelete].map((on) => on(notice));
  return vscode.Disposable.from(watcher, ...listeners, { dispose: () => clearTimeout(timer) });
}
