import * as v from 'valibot';
import { AGENT_NAMES, AGENTS, commandFor, requireAgent } from '../agents/agents';
import { installLauncher } from '../agents/launcher';
import { applySetup, removeIdleLauncher } from '../agents/setup/changes';
import { planSkill } from '../agents/skill/changes';
import { skillText } from '../agents/skill/text';
import { defineAction } from './action';
import type { Context } from './context';
import { choice, toggle } from './inputs';
import { lines } from './present';
import { changeLines, setupPlace } from './setup';

const input = v.strictObject({
  agent: choice(AGENT_NAMES, 'The agent.'),
  project: toggle("In this repository, for the whole team, and not in the user's own folder."),
  force: toggle('Also where a file has been edited.'),
  dryRun: toggle('Only say what would change.'),
});

async function change(given: v.InferOutput<typeof input>, remove: boolean, context: Context) {
  const { agent, project, force = false, dryRun = false } = given;
  const place = setupPlace(context, project);
  const changes = planSkill(requireAgent(agent), place, { remove, force });
  if (!dryRun) {
    if (!remove) installLauncher(context.env, context.host.runtime);
    await applySetup(changes, place);
    if (remove && changes.length > 0) removeIdleLauncher(AGENTS, place);
  }
  return { agent, dryRun, changes: changes.map(({ file, what }) => ({ file, what })) };
}

const install = defineAction({
  name: 'skill install',
  summary: 'Give an agent the skill, with the rules for writing records, and the analyst subagent.',
  details: 'Run it again after an upgrade.',
  effect: 'privileged',
  input,
  positional: ['agent'],
  examples: ['claude', 'codex --project'],
  run: (given, context) => change(given, false, context),
  present: ({ agent, dryRun, changes }) =>
    changes.length === 0 ? `${agent} has the skill.` : lines(dryRun ? 'Would add:' : 'Added:', changeLines(changes)),
});

const remove = defineAction({
  name: 'skill remove',
  summary: 'Remove the skill and the analyst subagent.',
  effect: 'privileged',
  input,
  positional: ['agent'],
  examples: ['claude', 'codex --project'],
  run: (given, context) => change(given, true, context),
  present: ({ agent, dryRun, changes }) =>
    changes.length === 0
      ? `No skill was found for ${agent}.`
      : lines(dryRun ? 'Would remove:' : 'Removed:', changeLines(changes)),
});

const show = defineAction({
  name: 'skill show',
  summary: 'Print the skill: the rules for writing records.',
  effect: 'read',
  input: v.strictObject({}),
  examples: [''],
  run: (_, { caller, env }) => ({
    text: skillText(commandFor(caller.kind === 'conversation' ? caller.agent : undefined, env)),
  }),
  present: ({ text }) => text.trimEnd(),
});

export const SKILL_ACTIONS = [install, remove, show] as const;
