import path from 'node:path';
import { readIfPresent } from '../files/disk';
import { ancestorsOf, gitBytes, isRepository, runGit } from './checkout';
import { Listing } from './listing';

export interface Status {
  readonly staged: readonly string[];
  /** Changed, deleted or new since they were staged. A repository inside this one ends in a slash. */
  readonly unstaged: readonly string[];
}

/** Windows limits the length of a command line, and Codex's sandbox lets no input be piped to a program. */
const PATHS_PER_RUN = 100;

const pathsIn = (output: string | undefined): string[] => output?.split('\0').filter(Boolean) ?? [];

/**
 * What git says of a folder and all below it, with paths from that folder. To compare or hash a file, git would run the
 * filter that the repository's settings give it, such as LFS. A hook runs no such command, so all are turned off.
 */
export class WorkTree {
  /** Whether git goes by a file's executable bit here. */
  readonly trustsMode: boolean;
  private readonly filtersOff: readonly string[];

  constructor(private readonly folder: string) {
    const wanted = String.raw`^(filter\..*\.(clean|process)|core\.filemode)$`;
    const settings = pathsIn(runGit(folder, ['config', '-z', '--get-regexp', wanted]));
    const filters = new Set(settings.flatMap((setting) => /^filter\.[^\n]*(?=\.\w+(?:\n|$))/.exec(setting) ?? []));
    this.filtersOff = [...filters].flatMap((filter) =>
      ['clean=', 'process=', 'required=false'].flatMap((setting) => ['-c', `${filter}.${setting}`]),
    );
    this.trustsMode = !/\n(?:false|no|off|0)$/i.test(settings.findLast((line) => line.startsWith('core.')) ?? '');
  }

  index(): Listing | undefined {
    // `-c` cannot name a filter with an equals sign in it, so git is not used at all then.
    if (this.filtersOff.some((word) => /=.*=/.test(word))) return undefined;
    const bytes = gitBytes(this.folder, ['ls-files', '--stage', '-v', '-z']);
    return bytes && new Listing(bytes);
  }

  status(excluded: readonly string[]): Status | undefined {
    const flags = ['--porcelain', '-z', '--untracked-files=all', '--no-renames', '--ignore-submodules=dirty'];
    const output = runGit(this.folder, [...this.filtersOff, 'status', ...flags, '--', '.', ...excluded]);
    if (output === undefined) return undefined;
    // Its paths are from the top of the repository.
    const depth = ancestorsOf(this.folder).findIndex(isRepository);
    const changed = (column: 0 | 1, unchanged: string): string[] =>
      pathsIn(output).flatMap((line) =>
        unchanged.includes(line.charAt(column)) ? [] : line.slice(3).split('/').slice(depth).join('/'),
      );
    return { staged: changed(0, ' ?'), unstaged: changed(1, ' ') };
  }

  /** The files that have a filter. Many machines have LFS installed, and few repositories use it. */
  filtered(attributeFiles: readonly string[], excluded: readonly string[]): string[] {
    const namesFilter = (file: string): boolean => readIfPresent(file)?.includes('filter=') ?? false;
    const above = ancestorsOf(this.folder).map((folder) => path.join(folder, '.gitattributes'));
    const files = [...above, ...attributeFiles.map((file) => path.join(this.folder, file))];
    if (this.filtersOff.length === 0 || !files.some(namesFilter)) return [];
    const pathspec = ['.', ':(exclude,attr:!filter)', ...excluded];
    return pathsIn(
      runGit(this.folder, ['ls-files', '-z', '--cached', '--others', '--exclude-standard', '--', ...pathspec]),
    );
  }

  /** The hashes that the files would have in the index. One that cannot be read is left out. */
  hashes(files: readonly string[]): Map<string, string> {
    const hashed = (batch: readonly string[]): [string, string][] => {
      const lines = runGit(this.folder, [...this.filtersOff, 'hash-object', '--', ...batch])?.split('\n');
      if (lines) return batch.map((file, at) => [file, lines[at] ?? '']);
      return batch.length > 1 ? batch.flatMap((file) => hashed([file])) : [];
    };
    const batches = Array.from({ length: Math.ceil(files.length / PATHS_PER_RUN) }, (_, at) =>
      files.slice(at * PATHS_PER_RUN, (at + 1) * PATHS_PER_RUN),
    );
    return new Map(batches.flatMap(hashed));
  }
}
