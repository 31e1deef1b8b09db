import path from 'node:path';
import { relativePath } from '../../store/files/disk';
import type { Workspace } from '../../store/workspace';
import { betterStoreFolder, setStoreFolder } from './folder';
import { answerGitQuestion, isGitQuestionOpen } from './git';

/** How a door puts the two questions. `undefined` is a cancel. */
export interface StoreQuestions {
  /** The project has files of its own in `store`. Gives one of the two folders. */
  whichFolder(store: string, other: string): Promise<string | undefined>;
  commitOrIgnore(store: string): Promise<'commit' | 'ignore' | undefined>;
}

/**
 * Asks where the store goes and whether git takes it, as far as that is open. Gives the workspace as it then is, or
 * `undefined` for a cancel, which changes nothing.
 */
export async function settleStore(given: Workspace, questions: StoreQuestions): Promise<Workspace | undefined> {
  const [usual, other] = [relativePath(given.root, given.storeDir), betterStoreFolder(given)];
  const store = other === undefined ? usual : await questions.whichFolder(usual, other);
  if (store === undefined) return undefined;
  const workspace = { ...given, storeDir: path.resolve(given.root, store), settings: { ...given.settings, store } };
  const answer = isGitQuestionOpen(workspace) && (await questions.commitOrIgnore(store));
  if (answer === undefined) return undefined;
  if (store !== usual) await setStoreFolder(given, store);
  if (answer) await answerGitQuestion(workspace, answer);
  return workspace;
}
