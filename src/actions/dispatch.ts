import * as v from 'valibot';
import { findAgent } from '../agents/agents';
import { requireInstalled } from '../agents/installed';
import { launchLine, planLaunch } from '../agents/launch';
import { dispatchPrompt } from '../session/handoff/dispatch';
import { refreshHandoff } from '../session/handoff/handoff';
import { defineAction } from './action';
import { choice, optionalLine, toggle } from './inputs';
import { chooseAgent, launchOrPrint } from './start';

const dispatch = defineAction({
  name: 'dispatch',
  summary: 'Start a fresh conversation whose prompt holds only the paths of files to read.',
  details:
    'An implementer starts from the handoff and any review. An evaluator gets the contract and the changed files, ' +
    "none of the implementer's records, and answers in review.md.",
  effect: 'privileged',
  input: v.strictObject({
    role: choice(['implementer', 'evaluator'], 'Who is to go on.'),
    agent: optionalLine('NAME', 'The agent. Needed where several are installed.'),
    print: toggle('Print the launch line, and start nothing.'),
  }),
  examples: ['--role evaluator --agent codex', '--role implementer --print'],
  async run({ role, agent, print }, context) {
    const { env, host } = context;
    const session = context.session();
    const program = requireInstalled(agent ?? (await chooseAgent(context)), env, host.otherAgents, print);
    if (role === 'implementer') await refreshHandoff(session);
    const prompt = dispatchPrompt(session, role);
    if (!findAgent(program.name)) host.stream?.(`Give ${program.name} this prompt:\n${prompt}\n`);
    const launch = planLaunch(program, session, env, { fresh: true, prompt, env: { CARRYOVER_ROLE: role } });
    return { ...(await launchOrPrint(launch, print, context)), role, prompt };
  },
  present: (launch) => (launch.exitCode === undefined ? launchLine(launch) : ''),
  failed: ({ exitCode }) => Boolean(exitCode),
});

export const DISPATCH_ACTIONS = [dispatch] as const;
