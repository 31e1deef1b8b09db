import path from 'node:path';
import * as v from 'valibot';
import { installLauncher } from '../agents/launcher';
import { mapVersions } from '../core/merge/versions';
import { runDriver } from '../session/merge/driver';
import { ATTRIBUTES_FILE, requireRepository, turnDriverOff, turnDriverOn } from '../session/merge/install';
import { defineAction } from './action';
import { wholeNumber } from './inputs';
import { lines } from './present';

const on = defineAction({
  name: 'merge-driver on',
  summary: "Have git merge the store's documents record by record.",
  details: `It adds lines to ${ATTRIBUTES_FILE} and to this clone's git configuration. Each clone opts in for itself.`,
  effect: 'privileged',
  input: v.strictObject({}),
  examples: [''],
  async run(_, { workspace, env, host }) {
    const repository = requireRepository(workspace, env);
    installLauncher(env, host.runtime);
    return { patterns: await turnDriverOn(workspace, repository) };
  },
  present: ({ patterns }) =>
    lines(
      `Git now merges these record by record: ${patterns.join(', ')}`,
      `Commit ${ATTRIBUTES_FILE}. Each teammate runs "carryover merge-driver on" once; until then git merges as usual.`,
    ),
});

const off = defineAction({
  name: 'merge-driver off',
  summary: 'Have git merge the store line by line again.',
  effect: 'privileged',
  input: v.strictObject({}),
  examples: [''],
  run: async (_, { workspace, env }) => ({ wasOn: await turnDriverOff(workspace, requireRepository(workspace, env)) }),
  present: ({ wasOn }) =>
    wasOn ? `Removed the merge driver from git's configuration and ${ATTRIBUTES_FILE}.` : 'The merge driver is not on.',
});

/** Exactly as git gives it: a path is not text to be tidied. */
const file = (placeholder: string, description: string) =>
  v.pipe(v.string(), v.title(placeholder), v.description(description));

const run = defineAction({
  name: 'merge-driver run',
  summary: 'Merge three versions of one file. Git runs this.',
  effect: 'privileged',
  input: v.strictObject({
    base: file('BASE', 'The common ancestor.'),
    ours: file('OURS', 'Our version, which the result replaces.'),
    theirs: file('THEIRS', 'Their version.'),
    path: file('PATH', 'The file that they are versions of.'),
    markerSize: v.optional(wholeNumber('The length of a conflict marker.', 1, 1000)),
  }),
  positional: ['base', 'ours', 'theirs'],
  examples: ['base.md ours.md theirs.md --path store/login/TICKETS.md'],
  run({ path: target, markerSize, ...versions }, { cwd, env }) {
    const files = mapVersions(versions, (name) => path.resolve(cwd, name));
    const { conflicts, clashes, renumberings } = runDriver({
      files,
      target: path.resolve(cwd, target),
      markerSize,
      env,
    });
    return {
      file: target,
      conflicts,
      clashes,
      renumbered: renumberings.map(({ moved: { id, title, detail }, to }) => ({ from: id, to, title, detail })),
    };
  },
  // The configured command reads the first word.
  present: ({ file, conflicts, clashes, renumbered }) =>
    lines(
      `${conflicts > 0 ? 'conflict' : 'merged'}: ${file}`,
      ...renumbered.map(({ from, to, title }) => `  ${from} "${title}" is now ${to}.`),
      ...clashes.map((id) => `  Two records have the id ${id}.`),
      (clashes.length > 0 || renumbered.some(({ detail }) => detail)) &&
        '  When git is done, run "carryover check --fix" to finish the renumbering.',
    ),
  failed: ({ conflicts }) => conflicts > 0,
});

export const MERGE_ACTIONS = [on, off, run] as const;
