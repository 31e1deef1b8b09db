import * as v from 'valibot';
import * as vscode from 'vscode';
import { Refusal } from '../../core/refusal';
import { switchHooks } from '../agents/pause';
import { removeAgentSetup, setUpAgent } from '../agents/setup';
import { startAgentSession } from '../agents/startAgent';
import { dispatch } from '../packet/dispatch';
import { runGates } from '../packet/runGates';
import { runtimeOf } from '../projects/host';
import { requireTrust } from '../projects/trust';
import type { Reveal, Services } from '../services';
import { showError } from '../ui/errors';
import { adoptFile } from '../welcome/adopt';
import { openWalkthrough } from '../welcome/walkthrough';
import { addRecord, decisionForm, failureForm, ticketForm } from './addRecord';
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
  file: text,
  role: v.optional(v.picklist(['implementer', 'evaluator'])),
  gate: text,
});

type Handler = (given: v.InferOutput<typeof ARGUMENTS>) => unknown;

export function registerCommands(
  context: vscode.ExtensionContext,
  services: Services,
  reveal: Reveal,
): vscode.Disposable {
  const reading: Record<string, Handler> = {
    selectSession: () => selectSession(services, reveal),
    search: () => searchRecords(services, reveal),
    showLog: () => services.log.show(),
    getStarted: () => openWalkthrough(context),
  };
  // The manifest hides these in an untrusted workspace, but a link or another extension could still call them.
  const writing: Record<string, Handler> = {
    startAgentSession: (given) => startAgentSession(services, context.globalState, given),
    dispatch: (given) => dispatch(services, context.globalState, given),
    runGates: (given) => runGates(services, runtimeOf(context), given),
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

  const register = ([name, handler]: [string, Handler]): vscode.Disposable =>
    vscode.commands.registerCommand(`carryover.${name}`, async (given: unknown) => {
      try {
        if (name in writing) requireTrust();
        await handler(argumentsOf(given));
      } catch (error) {
        showError(error, services.log);
      }
    });
  return vscode.Disposable.from(...Object.entries({ ...reading, ...writing }).map(register));
}

function argumentsOf(given: unknown): v.InferOutput<typeof ARGUMENTS> {
  const parsed = v.safeParse(ARGUMENTS, given ?? {});
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const cause = [v.getDotPath(issue), issue.message].filter(Boolean).join(': ');
  throw new Refusal('usage', vscode.l10n.t("The command's arguments are wrong. {0}", cause));
}
