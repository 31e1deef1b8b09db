import path from 'node:path';
import { MEMORY_FILE } from '../../core/documents/memory/lesson';
import { RETRO_FILE } from '../../core/documents/questions/schema';
import { relativePath } from '../../store/files/disk';
import { updateFile } from '../../store/files/write';
import { findCheckout, isIgnored, runGit } from '../../store/git/checkout';
import { trackedFiles } from '../../store/git/files';
import { FILE_NAMES, planFile, TEMPS_FOLDER } from '../../store/layout';
import { readChoices } from '../../store/state/checkout';
import { confine, type Workspace } from '../../store/workspace';
import { HANDOFF_FILE, REVIEW_FILE } from '../handoff/files';
import { projectFilesInStore, SESSION_FOLDERS } from './folder';

const DOCUMENTS = Object.values(FILE_NAMES).flat();

const storeGlob = ({ root, storeDir }: Workspace): string => relativePath(root, storeDir).replace(/[\\*?[\]]/g, '\\$&');

/** In the clone's own configuration, since `setup` asks before there is a store to keep the answer in. */
function answerKey({ root, storeDir }: Workspace): string {
  return `carryover.${relativePath(findCheckout(root)?.top ?? root, storeDir)}.asked`;
}

/** False once the person has answered, and where git already tracks or ignores the sessions. */
export function isGitQuestionOpen(workspace: Workspace): boolean {
  const { root, storeDir } = workspace;
  if (readChoices(workspace).askedAboutGit || !findCheckout(root)) return false;
  const documents = DOCUMENTS.map((name) => `:(glob)${storeGlob(workspace)}/*/${name}`);
  return (
    runGit(root, ['config', '--local', answerKey(workspace)]) === undefined &&
    !isIgnored(root, relativePath(root, planFile({ dir: path.join(storeDir, 'session') }))) &&
    trackedFiles(root, documents).length === 0
  );
}

/** Where the project keeps files of its own in the store's folder, only ours are named. */
function ignoreRules(workspace: Workspace): string[] {
  const store = `/${storeGlob(workspace)}/`;
  if (projectFilesInStore(workspace).length === 0) return [store];
  const details = SESSION_FOLDERS.flatMap((folder) => (folder === TEMPS_FOLDER ? [] : `${folder}/*.md`));
  const inSession = [...DOCUMENTS, HANDOFF_FILE, REVIEW_FILE, RETRO_FILE, '.retro-session.md', ...details];
  return [store + MEMORY_FILE, ...inSession.map((name) => `${store}*/${name}`)];
}

export async function answerGitQuestion(workspace: Workspace, answer: 'commit' | 'ignore'): Promise<void> {
  if (answer === 'ignore')
    await updateFile(confine(workspace, path.join(workspace.root, '.gitignore')), (text = '') => {
      const eol = text.includes('\r\n') ? '\r\n' : '\n';
      const ended = text === '' || text.endsWith('\n') ? text : text + eol;
      return { text: ended + ignoreRules(workspace).join(eol) + eol, result: undefined };
    });
  runGit(workspace.root, ['config', '--local', answerKey(workspace), 'true']);
}
