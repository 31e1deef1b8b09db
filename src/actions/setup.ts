import * as v from 'valibot';
import type { Agent } from '../agents/agent';
import { AGENT_NAMES, AGENTS, requireAgent } from '../agents/agents';
import { installLauncher, launcherFolder } from '../agents/launcher';
import { applySetup, planRemoval, planSetup, removeIdleLauncher, type FileChange } from '../agents/setup/changes';
import type { SetupPlace } from '../agents/setup/part';
import { defineAction } from './action';
import { namesOf } from './aliases';
import type { Context } from './context';
import { USUAL_GUESSES } from './guesses';
import { choice, toggle } from './inputs';
import { lines, paragraphs } from './present';

/** A rule matches a command's first words, so one whose name begins a privileged one's can have none. */
function preapprovable(actions: Context['actions']): string[] {
  const privileged = actions.filter(({ effect }) => effect === 'privileged').flatMap(namesOf);
  return [...actions.flatMap(namesOf), ...USUAL_GUESSES].filter(
    (name) => !privileged.some((other) => `${other} `.startsWith(`${name} `)),
  );
}

export const setupPlace = (
  { workspace, env, actions }: Pick<Context, 'workspace' | 'env' | 'actions'>,
  project = false,
): SetupPlace => ({
  env,
  root: workspace.tree,
  project,
  preapproved: preapprovable(actions),
});

export async function setUp(agent: Agent, context: Context, project = false): Promise<FileChange[]> {
  const place = setupPlace(context, project);
  // Planned first, so that a file that is refused leaves nothing behind.
  const changes = planSetup(agent, place);
  installLauncher(context.env, context.host.runtime);
  await applySetup(changes, place);
  return changes;
}

export const changeLines = (changes: readonly Pick<FileChange, 'file' | 'what'>[]): string =>
  lines(...changes.map(({ file, what }) => `  ${file}: ${what}`));

const setup = defineAction({
  name: 'setup',
  summary: 'Connect an agent: hooks, pre-approval for reading and recording, and a block in AGENTS.md.',
  details: 'Your own settings stay as they are, and --remove restores the files.',
  effect: 'privileged',
  input: v.strictObject({
    agent: choice(AGENT_NAMES, 'The agent.'),
    project: toggle("Write the hooks into this repository's settings, for the whole team."),
    remove: toggle('Undo it.'),
    dryRun: toggle('Only say what would change.'),
  }),
  positional: ['agent'],
  examples: ['claude', 'codex --dry-run', 'codex --remove'],
  async run({ agent: name, project = false, remove = false, dryRun = false }, context) {
    const agent = requireAgent(name);
    const place = setupPlace(context, project);
    const changes = remove ? planRemoval(agent, AGENTS, place) : planSetup(agent, place);
    if (!dryRun && !remove) await setUp(agent, context, project);
    if (!dryRun && remove) {
      await applySetup(changes, place);
      removeIdleLauncher(AGENTS, place);
    }
    const hasNewHooks = !remove && changes.some(({ file }) => file === agent.setup.hooks(place).file);
    return {
      agent: name,
      remove,
      dryRun,
      launcher: launcherFolder(context.env),
      changes: changes.map(({ file, what, added }) => ({ file, what, added })),
      next: hasNewHooks ? agent.afterSetup : undefined,
    };
  },
  present({ agent, remove, dryRun, launcher, changes, next }) {
    if (changes.length === 0) return remove ? `Nothing of Carryover's was found for ${agent}.` : `${agent} is set up.`;
    const all = remove ? changes : [{ file: launcher, what: 'the launcher' }, ...changes];
    const heading = dryRun ? `Would ${remove ? 'remove' : 'add'}:` : remove ? 'Removed:' : 'Added:';
    return paragraphs(lines(heading, changeLines(all)), !dryRun && next);
  },
});

export const SETUP_ACTIONS = [setup] as const;
