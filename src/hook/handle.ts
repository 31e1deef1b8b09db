import { findSession, type Session } from '../store/sessions';
import type { Role } from '../store/state/conversations';
import { STATE } from '../store/state/files';
import { tryTo, type HookCall } from './call';
import { FEATURES } from './features';
import { buildDigest, freeTicket, joinSession, keepUnbound, readerOf } from './full';
import { oweBriefing } from './owed';
import { notePresence } from './presence';
import type { Parsers } from './situation';
import { Turn } from './turn';
import { wordsOf } from './words';

/** Each through a function of its own, since even to name an export of another bundle loads it. */
const PARSERS: Parsers = {
  readerOf: (session) => readerOf(session),
  buildDigest: (session, part) => buildDigest(session, part),
  wordsOf: (prompt) => wordsOf(prompt),
  freeTicket: (session, caller) => freeTicket(session, caller),
};

export async function handle(call: HookCall): Promise<void> {
  const bound = sessionOf(call);
  tryTo(call, () => notePresence(call));
  if (!bound && call.event.kind === 'prompt') tryTo(call, () => keepUnbound(call));
  if (!bound) {
    tryTo(call, () => oweBriefing(call.workspace, call.caller, call.event));
    return;
  }
  const turn = new Turn(call, bound.session, bound.role, PARSERS);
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
  const binding = sessionId === undefined ? STATE.binding(workspace, caller).read() : undefined;
  if (binding?.session === null) return undefined;
  const session = binding && findSession(workspace, binding.session);
  if (session) return { session, role: binding.role };
  const isNamed = sessionId !== undefined || Boolean(env.CARRYOVER_SESSION);
  const mayLook =
    isNamed || event.kind === 'start' || event.kind === 'prompt' || !STATE.presence(workspace, caller).read();
  return mayLook ? joinSession(call) : undefined;
}
