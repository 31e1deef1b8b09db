import path from 'node:path';
import * as vscode from 'vscode';
import { readFrontMatter } from '../../core/markdown/frontMatter';
import { readingProblems } from '../../session/check/unread';
import { loadMemory } from '../../session/memory/file';
import { readerOf, type SessionReader } from '../../session/reader';
import { PAGES, readStoreFile } from '../../store/documents/readFile';
import { isInside, realPath } from '../../store/files/disk';
import { problemsIn, type Problem } from '../../store/problem';
import type { Session } from '../../store/sessions';
import { SETTINGS_FILE } from '../../store/settings';
import { documentPaths } from '../../store/watchPaths';
import { ownerOf } from '../projects/owner';
import { uriOf, type Project } from '../projects/project';
import type { Projects } from '../projects/projects';
import { sessionKey, type SessionFeed } from '../projects/sessionFeed';

interface Located {
  readonly uri: vscode.Uri;
  readonly line: number;
  readonly message: string;
}

/** Keeps the Problems panel in step with what could not be read. */
export function showProblems(projects: Projects, feed: SessionFeed): vscode.Disposable {
  const collection = vscode.languages.createDiagnosticCollection('carryover');
  const bySession = new Map<string, Located[]>();
  let published = '[]';

  function publish(): void {
    const all = [
      ...projects.all().flatMap((project) => locate(project, project.workspace.problems)),
      ...projects
        .faults()
        .map(({ folder, message }) => ({ uri: vscode.Uri.joinPath(folder.uri, SETTINGS_FILE), line: 1, message })),
      ...[...bySession.values()].flat(),
    ];
    // Two sessions may have adopted one file.
    const distinct = new Map(all.map((found) => [`${found.uri.path}:${found.line}:${found.message}`, found]));
    const signature = JSON.stringify([...distinct.keys()]);
    if (signature === published) return;
    published = signature;
    collection.clear();
    collection.set([...distinct.values()].map((found) => [found.uri, [diagnosticOf(found)]]));
  }

  const first = setTimeout(publish);
  return vscode.Disposable.from(
    collection,
    { dispose: () => clearTimeout(first) },
    projects.onDidReopen(publish),
    feed.onDidUpdate((update) => {
      bySession.set(
        sessionKey(update),
        locate(update.project, update.session ? problemsOf(readerOf(update.session)) : []),
      );
      publish();
    }),
    vscode.workspace.onDidOpenTextDocument(({ uri, languageId }) => {
      const owner = languageId === 'markdown' ? ownerOf(projects, uri) : undefined;
      if (owner) feed.refresh(owner.project, owner.session.id);
    }),
  );
}

const problemsOf = (session: SessionReader): Problem[] => [
  ...readingProblems(session),
  ...[loadMemory(session.workspace), ...openTicketDetails(session)].flatMap(({ problems }) => problems),
];

/** Only those that are open: there may be ten thousand, and "carryover check" reads them all. */
function openTicketDetails(session: Session): { problems: Problem[] }[] {
  const [, folder = ''] = documentPaths(session, ['tickets']);
  return vscode.workspace.textDocuments
    .filter(({ uri }) => uri.scheme === 'file' && path.extname(uri.fsPath) === '.md')
    .map(({ uri }) => realPath(uri.fsPath))
    .filter((absolute) => isInside(folder, absolute))
    .map((absolute) => {
      const { file, value: page, problems } = readStoreFile(session.workspace, absolute, PAGES);
      const inPage = page ? [...page.problems, ...readFrontMatter(page).problems] : [];
      return { problems: [...problems, ...problemsIn(file, inPage)] };
    });
}

const locate = (project: Project, problems: readonly Problem[]): Located[] =>
  problems.map(({ file, line, message }) => ({ uri: uriOf(project, file), line, message }));

function diagnosticOf({ line, message }: Located): vscode.Diagnostic {
  // The editor cuts a range at the end of its line.
  const wholeLine = new vscode.Range(line - 1, 0, line - 1, 10_000);
  const diagnostic = new vscode.Diagnostic(wholeLine, message, vscode.DiagnosticSeverity.Warning);
  diagnostic.source = 'Carryover';
  return diagnostic;
}
