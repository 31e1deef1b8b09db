import fs from 'node:fs';
import path from 'node:path';
import { DOCUMENT_TYPES } from '../../core/documents/types';
import { Refusal } from '../../core/refusal';
import { projectPath } from '../../store/documents/adoptedPath';
import { locateDocument } from '../../store/documents/locate';
import { isInside, readIfPresent, relativePath, statOf } from '../../store/files/disk';
import { updateFile } from '../../store/files/write';
import { listSessions } from '../../store/sessions';
import { confine, type Workspace } from '../../store/workspace';
import { Repository, type Variables } from './repository';

export const ATTRIBUTES_FILE = '.gitattributes';
const ATTRIBUTE = ' merge=carryover';
const SECTION = 'merge.carryover';

/**
 * A permanent interface: it stays in each clone's configuration across upgrades. Git takes a driver that fails for one
 * that found a conflict, and keeps our side with no markers. So only the first word of an answer is trusted.
 */
const DRIVER_COMMAND = [
  'answer=$("$HOME/.carryover/bin/carryover" merge-driver run %O %A %B --marker-size=%L --path=%P);',
  'case "$answer" in',
  'merged:*) echo "$answer" >&2;;',
  'conflict:*) echo "$answer" >&2; exit 1;;',
  '*) git merge-file --marker-size=%L -L ours -L base -L theirs %A %O %B || exit 1;;',
  'esac',
].join(' ');

export function requireRepository({ tree }: Workspace, env: Variables): Repository {
  const repository = new Repository(tree, env);
  if (repository.ask('rev-parse', '--is-inside-work-tree')?.trim() === 'true') return repository;
  if (repository.isUnsafe())
    throw new Refusal(
      'invalid',
      `Git refuses ${tree}, since another user owns it.`,
      'If you trust it, run "git status" there, and then the command that git suggests.',
    );
  throw new Refusal('not-found', `${tree} is not in a git repository, or git is not installed.`, 'Run "git init".');
}

/** Returns the patterns that it covers. Run again, it takes in files that have been adopted since. */
export async function turnDriverOn(workspace: Workspace, repository: Repository): Promise<string[]> {
  const patterns = patternsOf(workspace);
  await updateFile(attributesFile(workspace), (text = '') => {
    const eol = /\r?\n/.exec(text)?.[0] ?? '\n';
    const present = new Set(text.split(/\r?\n/));
    const lines = patterns.map((pattern) => pattern + ATTRIBUTE).filter((line) => !present.has(line));
    const ended = text === '' || text.endsWith('\n');
    return { text: text + lines.map((line) => (ended ? line + eol : eol + line)).join(''), result: undefined };
  });
  repository.run('config', '--local', `${SECTION}.name`, 'Carryover, record by record');
  repository.run('config', '--local', `${SECTION}.driver`, DRIVER_COMMAND);
  return patterns;
}

/** Returns whether there was anything to undo. */
export async function turnDriverOff(workspace: Workspace, repository: Repository): Promise<boolean> {
  const configured = repository.ask('config', '--local', '--get-regexp', `^${SECTION}\\.`) !== undefined;
  if (configured) repository.run('config', '--local', '--remove-section', SECTION);
  const file = attributesFile(workspace);
  const listed = await updateFile(file, (text) => {
    const kept = text?.split(/(?<=\n)/).filter((line) => !line.trimEnd().endsWith(ATTRIBUTE));
    const rest = text?.endsWith('\n') ? kept?.join('') : kept?.join('').replace(/\r?\n$/, '');
    return { text: rest, result: rest !== text };
  });
  if (listed && readIfPresent(file) === '') fs.rmSync(file);
  return configured || listed;
}

const attributesFile = ({ tree }: Workspace): string => confine({ root: tree }, path.join(tree, ATTRIBUTES_FILE));

function patternsOf(workspace: Workspace): string[] {
  const { root, storeDir } = workspace;
  const adopted = listSessions(workspace)
    .flatMap((session) => DOCUMENT_TYPES.map(({ kind }) => locateDocument(session, kind).file))
    .map((file) => path.join(root, projectPath(workspace, file)))
    .filter((file) => isInside(root, file) && !isInside(storeDir, file));
  return [...new Set([storeDir, ...adopted])].map((file) => {
    const literal = relativePath(root, file)
      .replace(/[\\*?[]/g, '\\$&')
      .replace(/[ \t\r\n]/g, '[[:space:]]');
    return file === storeDir || statOf(file)?.isDirectory() ? `/${literal}/**/*.md` : `/${literal}`;
  });
}
