import { commandFor, requireAgent } from '../../agents/agents';
import { sessionQuestion } from '../../core/briefing/question';
import { formatMinute } from '../../core/time';
import { readerOf } from '../../session/reader';
import { resolveSession } from '../../session/resolve';
import { lastActivity, listSessions, type Session } from '../../store/sessions';
import {
  bind,
  listConversations,
  sameConversation,
  type Conversation,
  type Role,
} from '../../store/state/conversations';
import { STATE } from '../../store/state/files';
import { callingProgram } from '../../store/state/processes';
import { tryTo, type HookCall } from '../call';
import { notePresence } from '../presence';

/** Finds the session of a conversation that has no binding, and binds it. With none, the agent is told to ask. */
export function joinSession(call: HookCall): { session: Session; role: Role } | undefined {
  const { workspace, caller, env, sessionId } = call;
  tryTo(call, () => inheritBinding(call));
  const found = resolveSession(workspace, { caller, explicit: sessionId, variable: env.CARRYOVER_SESSION });
  if (found.kind === 'declined') return undefined;
  if (found.kind !== 'found') {
    ask(call, found.kind === 'missing' ? found.id : undefined);
    return undefined;
  }
  const binding = STATE.binding(workspace, caller).read();
  const role = binding?.role ?? (env.CARRYOVER_ROLE === 'evaluator' ? 'evaluator' : 'implementer');
  if (!binding) tryTo(call, () => bind(workspace, caller, found.session.id, role));
  return { session: found.session, role };
}

/** After `/clear` or a fork the conversation has a new id, and goes on in the session of the one before it. */
function inheritBinding({ event, workspace, caller, env }: HookCall): void {
  if (event.kind !== 'start' || !['clear', 'fork'].includes(event.source ?? '')) return;
  if (STATE.binding(workspace, caller).read()) return;
  const program = callingProgram();
  const others = listConversations(workspace).filter(
    (other) => other.agent === caller.agent && !sameConversation(other, caller),
  );
  const inProcess = others.filter(
    ({ presence }) => program && presence?.process?.pid === program.pid && presence.process.started === program.started,
  );
  // One daemon may serve many terminals, and then only agreement among them is no guess.
  const isShared = program?.argv.some((word) => /^(?:app-server|daemon)$/.test(word)) ?? false;
  const agreed = new Set(inProcess.filter(({ presence }) => !presence?.ended).map(({ binding }) => binding?.session));
  const named = event.source === 'fork' ? requireAgent(caller.agent).forkedFrom(event, env, program) : undefined;
  const parent = others.find(({ id }) => id === named) ?? (isShared && agreed.size > 1 ? undefined : inProcess[0]);
  if (parent?.binding) bind(workspace, caller, parent.binding.session, parent.binding.role);
  // Codex reports a cleared conversation's end only when it quits, and until then its ticket would stay held.
  if (parent && !isShared && inProcess.includes(parent)) end(workspace, parent);
}

function end(workspace: HookCall['workspace'], { presence }: Conversation): void {
  if (presence) STATE.presence(workspace, presence).write({ ...presence, ended: true, waiting: undefined });
}

function ask(call: HookCall, missing: string | undefined): void {
  const { event, workspace, caller, env } = call;
  if ((event.kind !== 'start' && event.kind !== 'prompt') || STATE.presence(workspace, caller).read()?.asked) return;
  if (event.dropsContext || !requireAgent(caller.agent).isAttended(event, env, callingProgram())) return;
  const sessions = listSessions(workspace)
    .map((session) => ({ id: session.id, at: lastActivity(session), ...readerOf(session).plan().plan }))
    .filter(({ archived }) => !archived)
    .sort((a, b) => b.at - a.at);
  const temporary = `temp-${formatMinute(new Date()).replace(/[-:]/g, '').replace(' ', '-')}`;
  call.send({ context: sessionQuestion(commandFor(caller.agent, env), sessions, temporary, missing) });
  notePresence(call, { asked: true });
}
