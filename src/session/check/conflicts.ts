import { resolveMarkers } from '../../core/merge/resolve';
import { filesOf } from '../../store/documents/mentions';
import { relativePath } from '../../store/files/disk';
import type { Session } from '../../store/sessions';
import type { Repository } from '../merge/repository';
import { mergeAs, roleOf } from '../merge/role';
import { readerOf } from '../reader';
import { rewrite, textIn } from './files';
import { otherFiles } from './otherFiles';
import type { Report } from './report';

/** Does what the merge driver would have done, after a merge that ran without it. */
export async function mendConflicts(session: Session, repository: Repository, report: Report): Promise<void> {
  const { workspace } = session;
  for (const file of [...filesOf(session), ...otherFiles(readerOf(session))]) {
    const line = textIn(workspace, file)
      .split('\n')
      .findIndex((text) => text.startsWith('<<<<<<<'));
    if (line < 0) continue;
    const role = roleOf(file, [session]);
    const stages = repository.stagesOf(file);
    await report.attempt({ file: relativePath(workspace.root, file), line: line + 1 }, async () => {
      let left: number | undefined;
      await rewrite(workspace, file, (text) => {
        const merged = resolveMarkers(text, role.type, stages, (versions) => mergeAs(role, versions));
        left = merged?.conflicts;
        if (!merged) return text;
        // Git's stages have the repository's line ends, which need not be the checkout's.
        return text.includes('\r\n') && !merged.text.includes('\r')
          ? merged.text.replaceAll('\n', '\r\n')
          : merged.text;
      });
      if (left === undefined) return undefined;
      if (left > 0) return 'Merged what does not truly conflict. The rest is still marked.';
      return `Merged both sides of the conflict.${stages ? ' Stage the file with "git add".' : ''}`;
    });
  }
}
