import path from 'node:path';
import { adoptedPath, projectPath } from '../../store/documents/adoptedPath';
import type { Workspace } from '../../store/workspace';
import { claudeMemoryFolder } from '../memory/claudeFolder';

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
    return { dir, name: dir, bounds: { ...workspace, root: memory, tree: memory }, shared: true, outside: true };
  }
  const dir = adoptedPath(workspace, link);
  return { dir, name: projectPath(workspace, dir), bounds: workspace, shared: true, outside: false };
}
