import { publicationsIn } from '../guards/gate';
import type { Attempt, Match } from '../guards/guard';
import type { Guarded } from '../guards/limits';
import { gitCallOf } from '../tools/git';
import { NEW_TEMP_PATH, UNKNOWN } from '../tools/shellSyntax';
import { stepsOf, within } from '../tools/steps';
import type { GitDeed } from './asked';
import { packagesAddedBy } from './installs';
import { dependenciesAddedBy, dependenciesIn, isAmong } from './manifests';

export interface Breach extends Match {
  readonly guarded: Guarded;
}

export interface Surroundings {
  /** What the person's latest request asks for. */
  readonly asked: readonly GitDeed[];
  /** A folder of the command line, from the project's top. `undefined` for one outside the project. */
  readonly folderInProject: (folder: string) => string | undefined;
  readonly filesIn: (folder: string) => readonly string[];
}

/** Where only the shell knows the folder, it is taken for the project's. */
const placeOf = (folder: string | undefined, { folderInProject }: Surroundings): string | undefined =>
  folder?.startsWith(NEW_TEMP_PATH) ? undefined : folderInProject(!folder || folder.includes(UNKNOWN) ? '.' : folder);

const foldersUp = (folder: string): string[] => (folder === '.' ? ['.'] : [folder, ...foldersUp(within(folder, '..'))]);

function newDependencies({ source = '', writes, contentOf }: Attempt, around: Surroundings): Breach[] {
  const read = (path: string) => () => contentOf?.(path) ?? '';
  const installed = stepsOf(source).flatMap(({ words, folder }) => {
    const names = packagesAddedBy(words);
    const target = words.find((_, at) => /^(?:--prefix|--cwd|--dir|-C)$/.test(words[at - 1] ?? '')) ?? '.';
    const place = names.length > 0 ? placeOf(within(folder, target), around) : undefined;
    if (place === undefined) return [];
    const files = foldersUp(place).flatMap((each) => around.filesIn(each).map((name) => within(each, name)));
    const listed = files.flatMap((file) => dependenciesIn(file, read(file)));
    return names.filter((name) => !isAmong(name, listed));
  });
  const breach = (names: readonly string[], where: string): Breach[] => {
    const subject = [...new Set(names)].join(', ') + where;
    return names.length > 0
      ? [{ guarded: 'dependencies', subject, reason: `This adds a new dependency, ${subject}` }]
      : [];
  };
  return [
    ...breach(installed, ''),
    ...writes.flatMap((write) => breach(dependenciesAddedBy(write, read(write.path)), ` in ${write.path}`)),
  ];
}

const unasked = (guarded: 'commit' | 'push', subject: string): Breach => ({
  guarded,
  subject,
  reason: `The user's latest request did not ask for this ${subject}`,
});

function unaskedCommits({ source = '' }: Attempt, around: Surroundings): Breach[] {
  const isAsked = (action: string): boolean =>
    around.asked.includes('commit') || (action !== 'git commit' && around.asked.includes('merge'));
  return publicationsIn(source, [])
    .filter(
      ({ action, folder }) => action.startsWith('git') && !isAsked(action) && placeOf(folder, around) !== undefined,
    )
    .slice(0, 1)
    .map(({ action }) => unasked('commit', action));
}

function unaskedPushes({ source = '' }: Attempt, around: Surroundings): Breach[] {
  const pushes = stepsOf(source).some(({ words, folder }) => {
    const git = gitCallOf(words, folder);
    const isPush = git?.name === 'push' || (git?.name === 'subtree' && git.operands[0] === 'push');
    return (
      isPush &&
      !git.flags.some((flag) => /^--(?:dry-run|help)$/.test(flag)) &&
      placeOf(git.repository, around) !== undefined
    );
  });
  return pushes && !around.asked.includes('push') ? [unasked('push', 'git push')] : [];
}

/** For each thing that a rule can guard: what in a call goes against it. */
export const BREACHES: Readonly<Record<Guarded, (attempt: Attempt, around: Surroundings) => Breach[]>> = {
  dependencies: newDependencies,
  commit: unaskedCommits,
  push: unaskedPushes,
};
