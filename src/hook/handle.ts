import { PANEL_OPENING } from '../core/briefing/firstPrompts';
import { findSession, type Session } from '../store/sessions';
import type { Role } from '../store/state/conversations';
import { STATE } from '../store/state/files';
import { hasStore } from '../store/workspace';
import { tryTo, type HookCall } from './call';
import { FEATURES } from './features';
import { buildDigest, freeTicket, joinNamedSession, joinSession, keepUnbound, readerOf } from './full';
import { oweBriefing } from './owed';
import { notePresence } from './presence';
import { recoverBinding } from './recovery';
import type { Parsers } from './situation';
import { Turn } from './turn';
import { wordsOf } from './words';

interface Bound {
  readonly session: Session;
  readonly role: Role;
}

/** Each through a function of its own, since even to name an export of another bundle loads it. */
const PARSERS: Parsers = {
  readerOf: (session) => readerOf(session),
  buildDigest: (session, part) => buildDigest(session, part),
  wordsOf: (prompt) => wordsOf(prompt),
  freeTicket: (session, caller) => freeTicket(session, caller),
};

export async function handle(call: HookCall): Promise<void> {
  if (call.event.prompt?.includes(PANEL_OPENING)) tryTo(call, () => joinNamedSession(call));
  const recorded = recordedSession(call);
  const hasReplied = recorded === undefined && (await recoverBinding(call));
  // To write any state would make a store where somebody has removed it.
  if (!recorded && !hasStore(call.workspace)) return;
  const bound = recorded === undefined && !hasReplied ? lookForSession(call) : recorded;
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

/** A recorded binding needs no resolver. `null` for a conversation that goes without a session. */
function recordedSession({ workspace, caller, sessionId }: HookCall): Bound | null | undefined {
  const binding = sessionId === undefined ? STATE.binding(workspace, caller).read() : undefined;
  if (binding?.session === null) return null;
  const session = binding && findSession(workspace, binding.session);
  return session && { session, role: binding.role };
}

/** Unless a binding has just been recovered, only a start or a prompt looks for a session. */
function lookForSession(call: HookCall): Bound | null | undefined {
  const { workspace, caller, event, env, sessionId } = call;
  const recovered = recordedSession(call);
  if (recovered !== undefined) return recovered;
  const isNamed = sessionId !== undefined || Boolean(env.CARRYOVER_SESSION);
  const mayLook =
    isNamed || event.kind === 'start' || event.kind === 'prompt' || !STATE.presence(workspace, caller).read();
  return mayLook ? joinSession(call) : undefined;
}
