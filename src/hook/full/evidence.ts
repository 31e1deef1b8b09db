import { readSource } from '../../session/evidence/sources';
import { headCommit } from '../../store/git/head';
import { STATE } from '../../store/state/files';
import type { Turn } from '../turn';

export function noteEvidenceEdits({ session, event }: Turn, files: readonly string[]): void {
  const side = event.kind === 'before-tool' ? 'before' : 'after';
  for (const path of files)
    STATE.projectChanges(session).append({ path, side, hash: readSource(session.workspace, path)?.hash ?? '' });
}

export function noteCommit({ session }: Turn): void {
  const commit = headCommit(session.workspace.tree);
  if (commit) STATE.projectChanges(session).append({ commit });
}
