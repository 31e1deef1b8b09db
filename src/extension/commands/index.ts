import * as v from 'valibot';
import * as vscode from 'vscode';
import { Refusal } from '../../core/refusal';
import { dispatch } from '../agents/dispatch';
import { switchHooks } from '../agents/pause';
import { removeAgentSetup, setUpAgent } from '../agents/setup';
import { startAgentSession } from '../agents/startAgent';
import { runGates } from '../evidence/runGates';
import { runtimeOf } from '../projects/host';
import { requireTrust } from '../projects/trust';
import { runBoard, stopRun } from '../run/runBoard';
import type { Dashboard, Reveal, Services } from '../services';
import { showError } from '../ui/errors';
import { adoptFile } from '../welcome/adopt';
import { openWalkthrough } from '../welcome/walkthrough';
import { addRecord, decisionForm, failureForm, ticketForm } from './addRecord';
import { WRITING_COMMANDS, type CommandName, type RunCommand } from './names';
import { searchRecords } from './search';
import { newSession, selectSession } from './sessions';

const text = v.optional(v.string());

/** A key binding, a link or the dashboard may pass these. Other keys are left out: a menu passes its own context. */
const ARGUMENTS = v.object({
  project: text,
  session: text,
  agent: text,
  ticket: text,
  fresh: v.optional(v.boolean()),
  panel: v.optional(v.boolean()),
  file: text,
  role: v.optional(v.picklist(['implementer', 'evaluator'])),
  gate: text,
});

type Handler = (given: v.InferOutput<typeof ARGUMENTS>) => unknown;

export function commandRunner(
  context: vscode.ExtensionContext,
  services: Services,
  dashboard: Dashboard,
  reveal: Reveal,
): RunCommand {
  const handlers: Record<CommandName, Handler> = {
    openDashboard: () => dashboard.openTab(),
    selectSession: () => selectSession(services, reveal),
    search: () => searchRecords(services, reveal),
    showLog: () => services.log.show(),
    getStarted: () => openWalkthrough(context),
    startAgentSession: (given) => startAgentSession(services, context.globalState, given),
    dispatch: (given) => dispatch(services, context.globalState, given),
    runGates: (given) => runGates(services, runtimeOf(context), given),
    runBoard: (given) => runBoard(services, context.globalState, runtimeOf(context), given),
    stopRun: (given) => stopRun(services, given),
    newSession: ({ project }) => newSession(services, reveal, project),
    addTicket: () => addRecord(services, reveal, ticketForm(services)),
    addDecision: () => addRecord(services, reveal, decisionForm(services)),
    addFailedAttempt: () => addRecord(services, reveal, failureForm(services)),
    adopt: (given) => adoptFile(services, reveal, given),
    setUpAgent: (given) => setUpAgent(services, given),
    removeAgentSetup: () => removeAgentSetup(services),
    pause: () => switchHooks(services, 'pause'),
    resume: () => switchHooks(services, 'resume'),
  };

  return async (name, given) => {
    try {
      if (WRITING_COMMANDS.some((writing) => writing === name)) requireTrust();
      // It takes no arguments, so none can be wrong.
      await handlers[name](name === 'openDashboard' ? {} : argumentsOf(given));
    } catch (error) {
      showError(error, services.log);
    }
  };
}

function argumentsOf(given: unknown): v.InferOutput<typeof ARGUMENTS> {
  const parsed = v.safeParse(ARGUMENTS, given ?? {});
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const cause = [v.getDotPath(issue), issue.message].filter(Boolean).join(': ');
  throw new Refusal('usage', vscode.l10n.t("The command's arguments are wrong. {0}", cause));
}
