import path from 'node:path';
import type { LogContent } from '../../../core/documents/logs/log';
import { readFrontMatter, textValue } from '../../../core/markdown/frontMatter';
import { loadPlan, planFile } from '../../documents/plan';
import { PAGES, readStoreFile } from '../../documents/readFile';
import { relativePath, resolveName } from '../../files/disk';
import { listSessions, type Session } from '../../sessions';
import type { Workspace } from '../../workspace';
import { claudeMemoryFolder } from '../claudeMemory';

/** As the plan's `logs`, it means Claude Code's session-log folder. */
export const CLAUDE_LOGS = 'claude';
/** In the plan's front matter: whether logs that name no session are this one's. */
export const UNLABELLED_KEY = 'unlabelled-logs';

export interface LogFolder {
  /** Absolute. It need not exist. */
  readonly dir: string;
  /** As messages name it: relative to the project, or absolute where it lies outside. */
  readonly name: string;
  /** What its files must stay inside of. */
  readonly bounds: Workspace;
  /** Other sessions may write there too. */
  readonly shared: boolean;
  readonly outside: boolean;
}

export function logFolderAt(workspace: Workspace, link: string): LogFolder {
  if (link === CLAUDE_LOGS) {
    const memory = claudeMemoryFolder(workspace);
    const dir = path.join(memory, 'sessions');
    return { dir, name: dir, bounds: { ...workspace, root: memory }, shared: true, outside: true };
  }
  const dir = resolveName(workspace.root, link.replaceAll('\\', '/'));
  return { dir, name: relativePath(workspace.root, dir), bounds: workspace, shared: true, outside: false };
}

export function logFolderOf(session: Session): LogFolder {
  const { workspace } = session;
  const link = loadPlan(session).plan.adopted.logs;
  if (link) return logFolderAt(workspace, link.path);
  return { ...logFolderAt(workspace, relativePath(workspace.root, path.join(session.dir, 'logs'))), shared: false };
}

/** What the plan says, else whether no other session points at the folder: with two, it would be a guess. */
function takesUnlabelled(session: Session, folder: LogFolder): boolean {
  const page = readStoreFile(session.workspace, planFile(session), PAGES).value;
  const stated = page && textValue(readFrontMatter(page).data[UNLABELLED_KEY]);
  if (stated) return /^(?:yes|true|예)$/i.test(stated);
  return listSessions(session.workspace).every(
    (other) => other.id === session.id || logFolderOf(other).dir !== folder.dir,
  );
}

/** Tells the session's own logs from the others in its folder. */
export function ownerTest(session: Session, folder: LogFolder): (log: LogContent) => boolean {
  let unlabelled: boolean | undefined;
  return ({ session: label, project }) => {
    if (!folder.shared) return true;
    if (label === undefined) return (unlabelled ??= takesUnlabelled(session, folder));
    // Claude Code gives two paths that differ only in Korean letters one folder.
    return (
      label.normalize('NFC') === session.id &&
      (!folder.outside || (project ?? session.workspace.root) === session.workspace.root)
    );
  };
}
