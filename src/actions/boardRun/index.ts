import { setTimeout as pause } from 'node:timers/promises';
import * as v from 'valibot';
import { Refusal } from '../../core/refusal';
import { requireCommittable } from '../../session/run/commit';
import { activeRun, askToStop, takeCheckout, unfinishedRun, type RunState } from '../../session/run/state';
import { requireSession } from '../../store/sessions';
import { STATE } from '../../store/state/files';
import { RUN_VARIABLE } from '../../store/state/runProcesses';
import { defineAction } from '../action';
import type { Context } from '../context';
import { optionalLine, sessionId, toggle, wholeNumber } from '../inputs';
import { chooseAgent } from '../start';
import { runBoard } from './board';
import { clearUpAfter } from './interrupted';
import { Run } from './run';
import { summaryText, sumUp, type RunSummary } from './summary';
import { hireWorker } from './worker';

const DEFAULT_TRIES = 3;
const DEFAULT_SECONDS = 30 * 60;
const STOP_WAIT_MS = 60_000;

async function stopRun(context: Context): Promise<{ stopped: boolean }> {
  const { workspace } = context;
  const wasActive = activeRun(workspace) !== undefined;
  if (wasActive) askToStop(workspace);
  const deadline = Date.now() + STOP_WAIT_MS;
  for (let run = activeRun(workspace); run; run = activeRun(workspace)) {
    if (Date.now() > deadline)
      throw new Refusal('invalid', 'The run has not ended yet.', `End process ${run.process.pid} yourself.`);
    await pause(100);
  }
  const killed = unfinishedRun(workspace);
  if (!killed) return { stopped: wasActive };
  await clearUpAfter(killed, context);
  STATE.run(workspace).remove();
  return { stopped: true };
}

function announce(run: Run): void {
  const { gates } = run.plan;
  run.say(`Running the board of ${run.session.id} with ${run.worker.agent.title}. Ctrl-C stops it.`);
  for (const { name, command } of gates) run.say(`Gate ${name}: ${command}`);
  if (gates.length === 0)
    run.say(
      `The plan has no gate, so nothing is checked${run.options.review ? ' but by the review' : ''}. ` +
        'To add one: carryover plan set --gate "test=npm test"',
    );
}

export const boardRun = defineAction({
  name: 'run',
  summary: "Work through the ready tickets unattended, each in a fresh conversation, until the plan's gates pass.",
  details:
    "The agent may edit files, record, and run the gates' commands. Allow it more with its own flags after --. " +
    'It exits with 0 only if every ticket that it took is done.',
  effect: 'privileged',
  hasSteps: true,
  input: v.strictObject({
    id: v.optional(sessionId('The session.')),
    agent: optionalLine('NAME', 'The agent. Needed where several are installed.'),
    tickets: v.optional(wholeNumber('Take no more tickets than this.', 1)),
    tries: v.optional(wholeNumber(`Tries for a ticket before it is blocked. By default ${DEFAULT_TRIES}.`, 1, 100)),
    timeout: v.optional(wholeNumber(`The time limit of a try, in seconds. By default ${DEFAULT_SECONDS}.`, 1, 86_400)),
    review: toggle('Have an evaluator judge each ticket against its criteria before it counts.'),
    commit: toggle('Make one commit for each finished ticket.'),
    stop: toggle("End this checkout's run."),
    agentFlags: v.optional(
      v.pipe(v.array(v.string()), v.title('AGENT-FLAG'), v.description('Passed on to the agent.')),
    ),
  }),
  positional: ['id'],
  passedOn: 'agentFlags',
  examples: ['login --agent codex --commit', '--agent claude --review -- --allowedTools "Bash(npm install *)"'],
  async run(input, context): Promise<RunSummary | { stopped: boolean }> {
    const { workspace, caller, env } = context;
    if (caller.kind !== 'person' || env[RUN_VARIABLE] !== undefined)
      throw new Refusal(
        'invalid',
        'Only the user can start or stop a run.',
        'Ask them to, in a terminal of their own.',
      );
    if (input.stop) return stopRun(context);
    const { tickets = Infinity, tries = DEFAULT_TRIES, timeout: seconds = DEFAULT_SECONDS } = input;
    const { review = false, commit = false } = input;
    const session = input.id === undefined ? context.session() : requireSession(workspace, input.id);
    if (commit) requireCommittable(workspace);
    const worker = await hireWorker(input.agent ?? (await chooseAgent(context)), input.agentFlags ?? [], context);

    const clearUp = (killed: RunState) => clearUpAfter(killed, context);
    const state = await takeCheckout(session, { agent: worker.agent.name, tries }, clearUp);
    const run = new Run(context, session, worker, { tickets, tries, seconds, review, commit }, state);
    const endWatch = run.watch();
    try {
      announce(run);
      return await sumUp(run, await runBoard(run));
    } finally {
      endWatch();
    }
  },
  present: (output) =>
    'stopped' in output ? (output.stopped ? 'Stopped.' : 'No run is at work here.') : `\n${summaryText(output)}`,
  failed: (output) =>
    'tickets' in output && (!!output.halted || output.tickets.some(({ outcome }) => outcome !== 'done')),
});
