import type { FileWrite } from './call';

export const removal = (path: string, gone: 'deleted' | 'moved'): FileWrite => ({ path, added: '', removed: '', gone });

/** The files of an `apply_patch` text. A file that is moved is written in both places. */
export function readPatch(patch: string): FileWrite[] {
  const files: { paths: string[]; added: string[]; removed: string[]; verb: string }[] = [];
  for (const line of patch.split(/\r?\n/)) {
    const [, verb, path = ''] = /^\*\*\* (Add File|Update File|Delete File|Move to): (.+)/.exec(line) ?? [];
    const file = files.at(-1);
    if (verb === 'Move to') file?.paths.unshift(path.trim());
    else if (verb) files.push({ paths: [path.trim()], added: [], removed: [], verb });
    else if (line.startsWith('+')) file?.added.push(line.slice(1));
    else if (line.startsWith('-')) file?.removed.push(line.slice(1));
  }
  return files.flatMap(({ paths: [path = '', ...left], added, removed, verb }): FileWrite[] => [
    verb === 'Delete File'
      ? removal(path, 'deleted')
      : { path, added: added.join('\n'), removed: removed.join('\n'), whole: verb === 'Add File' },
    ...left.map((old) => removal(old, 'moved')),
  ]);
}
