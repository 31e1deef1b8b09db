import * as v from 'valibot';
import type { Agent, Launch } from '../agents/agent';
import { AGENT_TITLES, findAgent } from '../agents/agents';
import { installedAgents, requireInstalled } from '../agents/installed';
import { launchLine, planLaunch } from '../agents/launch';
import { installLauncher } from '../agents/launcher';
import { forgetLaunch, recordLaunch } from '../agents/launches';
import { isSetUp, isSetupDue, planSetup } from '../agents/setup/changes';
import { ticketPrompt } from '../core/briefing/firstPrompts';
import { TICKETS } from '../core/documents/tickets';
import { Refusal } from '../core/refusal';
import { completeSession } from '../session/create';
import { readerOf } from '../session/reader';
import { startOver } from '../session/startOver';
import { ifPossible } from '../store/files/disk';
import { findSession, listSessions, sessionAt, type Session } from '../store/sessions';
import { readChoices, recordChoices } from '../store/state/checkout';
import { defineAction } from './action';
import type { Context } from './context';
import { optionalLine, sessionId, toggle } from './inputs';
import { knownIds } from './links';
import { lines } from './present';
import { changeLines, setUp, setupPlace } from './setup';

const cancelled = (): never => {
  throw new Refusal('invalid', 'Nothing was started.');
};

async function chooseSession(given: string | undefined, context: Context): Promise<Session> {
  const { workspace, host } = context;
  const named = given ?? context.sessionId;
  if (named !== undefined) return sessionAt(workspace, named);
  if (!host.person) return context.session();
  const ids = listSessions(workspace).map(({ id }) => id);
  return sessionAt(workspace, (await host.person.choose('Session, or a new name', ids, true)) ?? cancelled());
}

export async function chooseAgent({ env, host }: Context): Promise<string> {
  const names = installedAgents(env, host.otherAgents).map(({ name }) => name);
  const [only, second] = names;
  if (only === undefined)
    throw new Refusal('not-found', 'No agent was found on PATH.', `Install one (${AGENT_TITLES}), then try again.`);
  if (second === undefined) return only;
  if (!host.person) throw new Refusal('usage', `Say which agent with --agent: ${names.join(', ')}.`);
  return (await host.person.choose('Agent', names)) ?? cancelled();
}

async function offerSetup(agent: Agent, context: Context): Promise<void> {
  const { workspace, host } = context;
  const { declinedSetup = [] } = readChoices(workspace);
  const place = setupPlace(context);
  if (!host.person || declinedSetup.includes(agent.name) || !isSetupDue(agent, place)) return;
  const question = lines(`To be briefed, ${agent.title} needs:`, changeLines(planSetup(agent, place)), 'Add them?');
  if (await host.person.confirm(question)) await setUp(agent, context);
  else recordChoices(workspace, { declinedSetup: [...declinedSetup, agent.name] });
}

/** Runs the agent unless `print` is set or the door cannot, and says what it ran. */
export async function launchOrPrint(launch: Launch, print: boolean | undefined, context: Context) {
  const agent = findAgent(launch.agent);
  installLauncher(context.env, context.host.runtime);
  if (agent && !print) await offerSetup(agent, context);
  const needsSetup = agent !== undefined && !isSetUp(agent, setupPlace(context));
  if (needsSetup && !print)
    context.host.stream?.(`${agent.title} will not be briefed until you run "carryover setup ${agent.name}".\n`);
  if (agent) ifPossible(() => recordLaunch(context.workspace, launch));
  const exitCode = print ? undefined : await context.host.launch?.(launch);
  if (agent && exitCode !== undefined) ifPossible(() => forgetLaunch(context.workspace, launch));
  return { ...launch, needsSetup, exitCode };
}

const start = defineAction({
  name: 'start',
  summary: 'Start an agent on a session, which is made if it is missing.',
  details:
    "It resumes the session's last conversation if the agent still has it and it is not running. " +
    'Other agents than the known ones are named under "agents" in ~/.carryover/settings.json.',
  effect: 'privileged',
  input: v.strictObject({
    id: v.optional(sessionId('The session.')),
    agent: optionalLine('NAME', 'The agent. Needed where several are installed.'),
    fresh: toggle('Start a new conversation.'),
    ticket: optionalLine('ID', 'Start a new conversation on this ticket.'),
    print: toggle('Print the launch line, and start nothing.'),
  }),
  positional: ['id'],
  examples: ['login --agent codex', 'login --agent claude --fresh --print'],
  async run({ id, agent, fresh, ticket, print }, context) {
    const { workspace, env, host } = context;
    const session = await chooseSession(id, context);
    const program = requireInstalled(agent ?? (await chooseAgent(context)), env, host.otherAgents, print);
    const [ticketId] = (ticket && knownIds(readerOf(session), TICKETS, [ticket])) || [];
    startOver(session, context.caller);
    if (!findSession(workspace, session.id)) await completeSession(session);
    const prompt = ticketId && ticketPrompt(ticketId);
    return launchOrPrint(planLaunch(program, session, env, { fresh: fresh ?? !!ticketId, prompt }), print, context);
  },
  present: (launch) => (launch.exitCode === undefined ? launchLine(launch) : ''),
  failed: ({ exitCode }) => Boolean(exitCode),
});

export const START_ACTIONS = [start] as const;
