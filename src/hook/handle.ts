import { findSession, type Session } from '../store/sessions';
import { readFact, type Role } from '../store/state/conversations';
import { tryTo, type HookCall } from './call';
import { FEATURES } from './features';
import { full } from './loadFull';
import { notePresence } from './presence';
import { Turn } from './turn';

export async function handle(call: HookCall): Promise<void> {
  const bound = sessionOf(call);
  tryTo(call, () => notePresence(call));
  if (!bound) return;
  const turn = new Turn(call, bound.session, bound.role);
  for (const feature of FEATURES) {
    try {
      await feature(turn);
    } catch (error) {
      call.report(error);
    }
  }
  turn.finish();
}

/** A recorded binding needs no resolver. Without one, only a start or a prompt looks for a session. */
function sessionOf(call: HookCall): { session: Session; role: Role } | undefined {
  const { workspace, caller, event, env, sessionId } = call;
  const binding = sessionId === undefined ? readFact(workspace, caller, 'binding') : undefined;
  if (binding?.session === null) return undefined;
  const session = binding && findSession(workspace, binding.session);
  if (session) return { session, role: binding.role };
  const isNamed = sessionId !== undefined || Boolean(env.CARRYOVER_SESSION);
  const mayLook =
    isNamed || event.kind === 'start' || event.kind === 'prompt' || !readFact(workspace, caller, 'presence');
  return mayLook ? full().joinSession(call) : undefined;
}
