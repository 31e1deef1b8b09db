import fs from 'node:fs';
import path from 'node:path';
import { planTemplate } from '../core/documents/plan/plan';
import { STARTING_TYPES } from '../core/documents/types';
import { locateDocument } from '../store/documents/locate';
import { relativePath } from '../store/files/disk';
import { updateFile, writeFailure } from '../store/files/write';
import { TEMPS_FOLDER, type DocumentName } from '../store/layout';
import type { Session } from '../store/sessions';
import { prepareState } from '../store/state/folder';
import { confine, confineDocument } from '../store/workspace';

const createFile = async (file: string, text: string): Promise<boolean> =>
  !fs.existsSync(file) && updateFile(file, (present) => ({ text: present ?? text, result: present === undefined }));

/** Makes what is missing and touches nothing else. Returns what it made, relative to the session. */
export async function completeSession(session: Session): Promise<string[]> {
  const { workspace, dir } = session;
  const { language } = workspace.settings;
  const templates: [DocumentName, string][] = [
    ['plan', planTemplate(language)],
    ...STARTING_TYPES.map((type): [DocumentName, string] => [type.kind, type.template(language)]),
  ];
  const made: string[] = [];

  for (const [name, text] of templates) {
    const { file, adopted } = locateDocument(session, name);
    if (adopted || fs.existsSync(file)) continue;
    confineDocument(workspace, file);
    if (await createFile(file, text)) made.push(relativePath(dir, file));
  }
  session.forget?.();
  return [...made, ...(await makeSessionFolders(session))];
}

export async function makeSessionFolders({ workspace, dir }: Session): Promise<string[]> {
  const made: string[] = [];
  try {
    for (const name of ['tickets', 'decisions', TEMPS_FOLDER]) {
      if (fs.mkdirSync(confine(workspace, path.join(dir, name)), { recursive: true })) made.push(`${name}/`);
    }
    prepareState(workspace);
  } catch (error) {
    throw writeFailure(dir, error);
  }
  const ignoreFile = confine(workspace, path.join(dir, TEMPS_FOLDER, '.gitignore'));
  if (await createFile(ignoreFile, '*\n')) made.push(relativePath(dir, ignoreFile));
  return made;
}
