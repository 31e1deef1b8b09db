import path from 'node:path';
import { DECISIONS } from '../../core/documents/decisions';
import { TICKETS } from '../../core/documents/tickets';
import { DOCUMENT_TYPES } from '../../core/documents/types';
import { readFrontMatter } from '../../core/markdown/frontMatter';
import { sessionIdFault } from '../../core/sessionId';
import { PAGES, readStoreFile } from '../../store/documents/readFile';
import { namesIn, relativePath } from '../../store/files/disk';
import { isSessionFolder, LOCAL_FOLDER } from '../../store/layout';
import { describeProblem, problemsIn, type Problem } from '../../store/problem';
import { listSessions } from '../../store/sessions';
import { isStateCommitted } from '../../store/state/origin';
import type { Workspace } from '../../store/workspace';
import { loadEvidence } from '../evidence/freshness';
import type { SessionReader } from '../reader';
import { conflictProblems } from './conflicts';
import { misnamedDetails } from './details';
import { logAndQuestionProblems } from './otherFiles';
import { referenceProblems } from './references';

/** Unlike the reader, this opens every detail file. */
export function sessionProblems(session: SessionReader): Problem[] {
  const { files, orphans } = session.tickets().pairing;
  const inDetails = [...files.values(), ...orphans.map((orphan) => orphan.path)].flatMap((detail) => {
    const { file, value: page, problems } = readStoreFile(session.workspace, detail, PAGES);
    return [...problems, ...problemsIn(file, page ? [...page.problems, ...readFrontMatter(page).problems] : [])];
  });
  const misnamed = [...misnamedDetails(session, TICKETS), ...misnamedDetails(session, DECISIONS)].map(
    ({ record: { file, line, id, detail = '' }, oldId }) => ({
      file,
      line,
      message: `The detail file of ${id} is named after ${oldId}, which is another record: ${detail}.`,
    }),
  );
  return [
    ...session.plan().problems,
    ...DOCUMENT_TYPES.flatMap((type) => session.records(type.kind).problems),
    ...loadEvidence(session).problems,
    ...logAndQuestionProblems(session),
    ...inDetails,
    ...conflictProblems(session),
    ...misnamed,
    ...referenceProblems(session),
  ];
}

/** Folders that hold our documents, and that no command would ever show. */
export function hiddenSessionProblems(workspace: Workspace): Problem[] {
  const listed = new Set(listSessions(workspace).map((session) => session.dir));
  return namesIn(workspace.storeDir).flatMap((name) => {
    const dir = path.join(workspace.storeDir, name);
    if (listed.has(dir) || !isSessionFolder(dir)) return [];
    const cause = sessionIdFault(name) ?? 'it leads outside the workspace';
    return [
      { file: relativePath(workspace.root, dir), line: 1, message: `This folder cannot be a session: ${cause}.` },
    ];
  });
}

export function committedStateProblems(workspace: Workspace): Problem[] {
  const file = relativePath(workspace.root, path.join(workspace.storeDir, LOCAL_FOLDER));
  const message = `This folder is for one machine, and is committed. Run "git rm -r --cached ${file}".`;
  return isStateCommitted(workspace) ? [{ file, line: 1, message }] : [];
}

/** Each once, by file and line. Two sessions may have adopted one file. */
export function inOrder(problems: readonly Problem[]): Problem[] {
  const distinct = new Map(problems.map((problem) => [describeProblem(problem), problem]));
  return [...distinct.values()].sort((a, b) => a.file.localeCompare(b.file) || a.line - b.line);
}
