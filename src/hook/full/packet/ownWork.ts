import { headCommit } from '../../../store/packet/base';
import { noteOwnWork } from '../../../store/packet/ownWork';
import { readSource } from '../../../store/packet/sources';
import type { Turn } from '../../turn';

export function noteOwnEdits({ session, event }: Turn, files: readonly string[]): void {
  const side = event.kind === 'before-tool' ? 'before' : 'after';
  for (const path of files) noteOwnWork(session, { path, side, hash: readSource(session.workspace, path)?.hash ?? '' });
}

export function noteOwnCommit({ session }: Turn): void {
  const commit = headCommit(session.workspace.tree);
  if (commit) noteOwnWork(session, { commit });
}
