import { resolveMarkers } from '../../core/merge/resolve';
import { filesOf } from '../../store/documents/mentions';
import { PAGES, readStoreFile, TEXTS } from '../../store/documents/readFile';
import { relativePath } from '../../store/files/disk';
import { problemsIn, type Problem } from '../../store/problem';
import type { Session } from '../../store/sessions';
import { markdownIn } from '../history/files';
import type { Repository } from '../merge/repository';
import { mergeAs, roleOf } from '../merge/role';
import { readerOf } from '../reader';
import { rewrite, textIn } from './files';
import { otherFiles } from './otherFiles';
import type { Report } from './report';

/** Every file of the session in which a merge may leave markers. */
const mergedFiles = (session: Session): Set<string> =>
  new Set([...filesOf(session), ...otherFiles(readerOf(session)), ...markdownIn(session.dir, 2)]);

/** In the files that no reader reports on, such as the handoff. The others are named twice, and listed once. */
export const conflictProblems = (session: Session): Problem[] =>
  [...markdownIn(session.dir, 2), ...markdownIn(session.workspace.storeDir, 0)].flatMap((path) => {
    if (!readStoreFile(session.workspace, path, TEXTS).value?.includes('<<<<<<<')) return [];
    const { file, value: page } = readStoreFile(session.workspace, path, PAGES);
    return problemsIn(file, page?.problems.filter(({ line }) => page.lines[line - 1]?.kind === 'conflict') ?? []);
  });

/** Does what the merge driver would have done, after a merge that ran without it. */
export async function mendConflicts(session: Session, repository: Repository, report: Report): Promise<void> {
  const { workspace } = session;
  for (const file of mergedFiles(session)) {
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
