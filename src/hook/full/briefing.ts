import { commandFor, isAttended } from '../../agents/agents';
import { keyOf, type HashedKind } from '../../core/briefing/keys';
import { briefSession } from '../../session/briefing';
import { claimTicket, holdings } from '../../session/conversations/claims';
import { trailOf } from '../../session/conversations/trail';
import type { SessionReader } from '../../session/reader';
import { steeredState } from '../../session/steering/hashes';
import { readHead } from '../../store/git/head';
import { takeCommandWrites } from '../../store/state/commandWrites';
import { isReader, type Caller } from '../../store/state/conversations';
import { STATE } from '../../store/state/files';
import { notePresence } from '../presence';
import type { Situation } from '../situation';
import type { Turn } from '../turn';

const GIVEN: Readonly<Partial<Record<string, HashedKind>>> = { decisions: 'decision', 'failed attempts': 'failure' };

export const commandOf = ({ call }: Situation): string => commandFor(call.caller.agent, call.env);

export const freeTicket = (session: SessionReader, caller: Caller): string | undefined =>
  holdings(session, caller, session.tickets().records).current?.id;

function claim({ session, call, isolated }: Turn, ticket: string | undefined): void {
  const held = STATE.claim(call.workspace, call.caller).read();
  if (ticket !== undefined && !isolated && !isReader(call) && (held?.ticket !== ticket || held.session !== session.id))
    claimTicket(session, call.caller, ticket, Date.now());
}

export function deliverBriefing(turn: Turn): void {
  const { reader: session, call, event, attention, listener, isolated } = turn;
  const { workspace, caller, cwd } = call;
  const now = session.memo(steeredState);
  const audience = isolated ? 'evaluator' : event.subagent ? 'subagent' : 'implementer';
  attention.unattended = event.subagent || isAttended(caller.agent, call.env, event) ? undefined : true;
  const { heardBefore: seen, ...briefing } = briefSession(session, {
    caller,
    cwd,
    command: commandOf(turn),
    audience,
    isInRun: turn.isInRun,
    subagent: listener.subagent,
    keepsContext: event.source !== 'compact' && event.summary === undefined && attention.compaction?.briefed !== false,
  });
  turn.say(briefing.text);

  if (audience === 'implementer') attention.trail = trailOf(session, caller);
  attention.session = session.id;
  attention.told = {};
  attention.unheard = undefined;
  // Text added to a request does not stay in the history, so the commits of others are still to be told.
  if (audience === 'implementer' && turn.canSay) attention.head = { ...readHead(workspace.tree), tree: workspace.tree };
  attention.marks = briefing.kinds.flatMap(({ name, shown }) => {
    const kind = GIVEN[name];
    return kind ? shown.map((id) => keyOf(kind, id)) : [];
  });
  // Changes that the briefing had no room for are told at the next hook.
  const isBehind = seen !== undefined && briefing.kinds.some(({ name, leftOut }) => name === 'changes' && leftOut > 0);
  attention.revision = isBehind ? undefined : now.revision;
  turn.afterReply(() => STATE.seen(workspace, listener).write(isBehind ? seen : now.hashes));
  const source = event.subagent ? 'subagent' : (event.source ?? 'join');
  turn.journal({ type: 'briefing', source, bytes: briefing.bytes });
  if (event.subagent) return;
  turn.afterReply(() => takeCommandWrites(workspace, caller, session.id));
  turn.afterReply(() => claim(turn, briefing.ticket?.id));
  turn.afterReply(() => notePresence(call, { briefed: { session: session.id, at: Date.now() } }));
}
