import path from 'node:path';
import { readIfPresent } from '../../store/files/disk';
import { updateFile } from '../../store/files/write';
import { findCheckout, runGit } from '../../store/git/checkout';
import { trackedFiles } from '../../store/git/files';
import { TEMPS_FOLDER } from '../../store/layout';
import type { Session } from '../../store/sessions';
import { confine } from '../../store/workspace';
import { GENERATED_HANDOFF_FILE, HANDOFF_FILE, handWrittenHandoff } from './files';

const HEADING = '# Written by Carryover: generated files stay out of git.\n';

/** A `.gitignore` that ignores itself too, so that to make it dirties nothing. One of the person's own is left alone. */
async function ignoreInGit({ workspace, dir }: Session, names: readonly string[]): Promise<void> {
  const file = confine(workspace, path.join(dir, '.gitignore'));
  const text = HEADING + ['.gitignore', ...names].map((name) => `/${name}\n`).join('');
  const isOurs = (present: string | undefined): boolean => present?.startsWith(HEADING) ?? true;
  if (readIfPresent(file) === text) return;
  await updateFile(file, (present) => ({ text: isOurs(present) ? text : undefined, result: undefined }), workspace);
}

/**
 * Where the generated handoff goes, relative to the session. It is kept out of git, where two branches would each change
 * it. A store that has committed one goes on having it written by commands, and never `unasked`, by a hook.
 */
export async function placeHandoff(session: Session, unasked: boolean): Promise<string> {
  const names = [...(handWrittenHandoff(session) ? [] : [HANDOFF_FILE]), GENERATED_HANDOFF_FILE];
  const [usual = HANDOFF_FILE] = names;
  if (!findCheckout(session.dir)) return usual;
  if (trackedFiles(session.dir, ['.gitignore']).length === 0) await ignoreInGit(session, names);
  if (!unasked) return usual;
  // To git, a tracked file is never an ignored one.
  return names.find((name) => runGit(session.dir, ['check-ignore', name])) ?? `${TEMPS_FOLDER}/${HANDOFF_FILE}`;
}
