import path from 'node:path';
import { planLaunch } from '../../agents/launch';
import { converse, type Ending } from '../../agents/unattended/converse';
import { approvalsOf, withParts, type Permitted } from '../../core/run/permitted';
import { shorten } from '../../core/text';
import { relativePath } from '../../store/files/disk';
import type { Role } from '../../store/state/conversations';
import { RUN_VARIABLE } from '../../store/state/runProcesses';
import { setupPlace } from '../setup';
import { Halt, type Run } from './run';

/** A new conversation on one prompt. `name` is that of its output's file. */
export async function holdConversation(run: Run, role: Role, prompt: string, name: string): Promise<Ending> {
  const { context, worker, session } = run;
  const { unattended, command } = worker;
  const permitted: Permitted = {
    programs: [command, 'carryover'],
    actions: setupPlace(context).preapproved,
    commands: withParts(run.plan.gates.map((gate) => gate.command)),
  };
  // Some models open every command with this.
  const byHook = approvalsOf({ ...permitted, commands: [...permitted.commands, `cd ${session.workspace.tree}`] });
  const launch = planLaunch(worker.installed, session, context.env, {
    fresh: true,
    words: [...unattended.arguments(permitted), ...worker.flags],
    env: {
      [RUN_VARIABLE]: run.state.id,
      CARRYOVER_ROLE: role,
      ...(unattended.isApprovedByHook && { CARRYOVER_PERMITTED: JSON.stringify(byHook) }),
    },
  });
  const brief = (what: string): string =>
    what.replaceAll(command, 'carryover').replaceAll(session.workspace.tree + path.sep, '');
  return converse(unattended, {
    launch,
    env: context.env,
    prompt,
    outputFile: path.join(run.folder, `${name}.log`),
    seconds: run.options.seconds,
    signal: run.agentSignal,
    onCall: (what) => run.say(shorten(brief(what), 100), 2),
  });
}

/** Where the agent could not work at all, another try would do no better, and none is spent. */
export function throwIfUnable(run: Run, { report, exitCode, lastLine, timedOut }: Ending): void {
  const { title } = run.worker.agent;
  const cause = shorten(report.error ?? lastLine, 300);
  if (report.barrier === 'sign-in') throw new Halt(`${title} is not signed in (${cause}). Sign in, then run again.`);
  if (report.barrier) throw new Halt(`${title} has hit a rate limit (${cause}). Run again when it has passed.`);
  if (report.hasWorked || (exitCode === 0 && report.error === undefined) || (timedOut && report.error === undefined))
    return;
  const folder = relativePath(run.session.workspace.root, run.folder);
  throw new Halt(
    `${title} ended before its model answered (${cause || 'it said nothing'}). Its output is in ${folder}.`,
  );
}
