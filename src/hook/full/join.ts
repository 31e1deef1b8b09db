import { commandFor, isAttended } from '../../agents/agents';
import { sessionQuestion } from '../../core/briefing/question';
import { sessionNamedIn } from '../../core/said/typed';
import { formatMinute } from '../../core/time';
import { readerOf } from '../../session/reader';
import { resolveSession } from '../../session/resolve';
import { rebind } from '../../session/said/move';
import { findSession, lastActivity, listSessions, type Session } from '../../store/sessions';
import { bind, type Role } from '../../store/state/conversations';
import { STATE } from '../../store/state/files';
import { tryTo, type HookCall } from '../call';
import { notePresence } from '../presence';
import { inheritBinding } from './inherit';

/** Finds the session of a conversation that has no binding, and binds it. With none, the agent is told to ask. */
export function joinSession(call: HookCall): { session: Session; role: Role } | undefined {
  const { workspace, caller, env, event, sessionId } = call;
  tryTo(call, () => inheritBinding(call));
  const found = resolveSession(workspace, {
    caller,
    explicit: sessionId,
    variable: env.CARRYOVER_SESSION,
    isAttended: () => isAttended(caller.agent, env, event),
  });
  if (found.kind === 'declined') return undefined;
  if (found.kind !== 'found') {
    if (isAttended(caller.agent, env, event)) ask(call, found.kind === 'missing' ? found.id : undefined);
    else tryTo(call, () => notePresence(call, { unattended: true }));
    return undefined;
  }
  const binding = STATE.binding(workspace, caller).read();
  const role = binding?.role ?? (env.CARRYOVER_ROLE === 'evaluator' ? 'evaluator' : 'implementer');
  if (!binding) tryTo(call, () => bind(workspace, caller, found.session.id, role, found.asReader));
  return { session: found.session, role };
}

/** The prompt that "Start Agent Session" puts into a panel binds the conversation, whatever the model makes of it. */
export function joinNamedSession({ workspace, caller, event }: HookCall): void {
  const id = sessionNamedIn(event.prompt ?? '');
  const session = id === undefined || event.subagent ? undefined : findSession(workspace, id);
  if (session) rebind(workspace, caller, session.id);
}

function ask(call: HookCall, missing: string | undefined): void {
  const { event, workspace, caller, env } = call;
  if ((event.kind !== 'start' && event.kind !== 'prompt') || event.dropsContext) return;
  if (event.source !== 'compact' && STATE.presence(workspace, caller).read()?.asked) return;
  const sessions = listSessions(workspace)
    .map((session) => ({ id: session.id, at: lastActivity(session), ...readerOf(session).plan().plan }))
    .filter(({ archived }) => !archived)
    .sort((a, b) => b.at - a.at);
  const temporary = `temp-${formatMinute(new Date()).replace(/[-:]/g, '').replace(' ', '-')}`;
  call.send({ context: sessionQuestion(commandFor(caller.agent, env), sessions, temporary, missing) });
  notePresence(call, { asked: true });
}
