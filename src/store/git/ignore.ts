import path from 'node:path';
import { readIfPresent } from '../files/disk';
import { updateFile } from '../files/write';
import { confine, type Workspace } from '../workspace';
import { trackedFiles } from './files';

const HEADING = '# Written by Carryover: generated files stay out of git.\n/.gitignore\n';

/**
 * Keeps files of a folder out of git, by a `.gitignore` that ignores itself too, so that to make it dirties nothing. One
 * of the person's own is left alone. `namesFor` is given the names that it lists so far.
 */
export async function ignoreInGit(
  workspace: Workspace,
  folder: string,
  namesFor: (listed: readonly string[]) => readonly string[],
): Promise<void> {
  const file = confine(workspace, path.join(folder, '.gitignore'));
  const changed = (present = HEADING): string | undefined => {
    if (!present.startsWith(HEADING)) return undefined;
    const names = namesFor(present.slice(HEADING.length).match(/(?<=^\/).+/gm) ?? []);
    const text = HEADING + names.map((name) => `/${name}\n`).join('');
    return text === present ? undefined : text;
  };
  if (changed(readIfPresent(file)) === undefined || trackedFiles(folder, ['.gitignore']).length > 0) return;
  await updateFile(file, (present) => ({ text: changed(present), result: undefined }), workspace);
}
