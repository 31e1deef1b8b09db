import path from 'node:path';
import { TOOLS } from '../../core/documents/tools/tools';
import { IMPORT_SOURCES } from '../../core/imports';
import { adoptedPath } from '../../store/documents/adoptedPath';
import { ifPossible, namesIn } from '../../store/files/disk';
import type { Workspace } from '../../store/workspace';

// Where `adopt` looks, from the project's root. In a place, `*` stands for the start of one name.

/** Their Markdown files may be lists. */
export const LIST_FOLDERS = ['.', 'docs', 'doc', '.specops'];

export const RECORD_FOLDERS = [
  ...['.', 'docs', 'doc', 'docs/architecture', 'doc/architecture', 'architecture'].flatMap((parent) =>
    ['adr', 'adrs', 'ADR', 'decisions'].map((name) => `${parent}/${name}`),
  ),
  ...['.', 'docs'].flatMap((parent) => ['tasks', 'tickets', 'issues'].map((name) => `${parent}/${name}`)),
];

export const PLAN_PLACES = [...new Set([...TOOLS, ...IMPORT_SOURCES].flatMap(({ places }) => places))];

export const MAX_FOLDER_FILES = 500;

const namesOf = (place: string): string[] => place.split('/').filter((name) => name && name !== '.');

const matches = (pattern: string, name: string): boolean =>
  pattern.startsWith('*') ? name.endsWith(pattern.slice(1)) && !name.startsWith('.') : name === pattern;

function linksBelow(top: string, link: string, pattern: string): string[] {
  let names: string[] = [];
  ifPossible(() => (names = namesIn(path.join(top, link))));
  return names.filter((name) => matches(pattern, name)).map((name) => path.posix.join(link, name));
}

/** What a place names, as it is spelled on disk. A worktree also sees what git does not track in the main checkout. */
export function expand(workspace: Workspace, place: string): string[] {
  const links = [...new Set([workspace.tree, workspace.root])].flatMap((top) =>
    namesOf(place).reduce(
      (above, pattern) => above.flatMap((link) => linksBelow(top, link, pattern)).slice(-MAX_FOLDER_FILES),
      [''],
    ),
  );
  return [...new Set(links)].map((link) => adoptedPath(workspace, link));
}

const LOOKED_AT = [
  ...[...LIST_FOLDERS, ...RECORD_FOLDERS].map((folder) => `${folder}/*.md`),
  ...PLAN_PLACES.map((place) => (place.endsWith('/') ? `${place}*.md` : place)),
  ...TOOLS.flatMap(({ active }) => active?.file ?? []),
].map(namesOf);

/** Whether a path is one of those files, or a folder on the way to one. */
export const isLookedAt = (link: string): boolean =>
  LOOKED_AT.some((patterns) =>
    namesOf(link).every((name, at) => at < patterns.length && matches(patterns[at] ?? '', name)),
  );
