import { commandFor } from '../../agents/agents';
import { describeChanges } from '../../core/briefing/changes';
import { keyOf, setPrint, type PrintedKind } from '../../core/briefing/prints';
import { TICKETS } from '../../core/documents/tickets';
import { briefSession } from '../../store/briefing';
import { inOneMoment } from '../../store/cache/moment';
import { glanceAt } from '../../store/documents/load';
import { readSeen, trailOf, writeSeen } from '../../store/state/attention';
import { claimTicket, holdings } from '../../store/state/claims';
import { readFact } from '../../store/state/conversations';
import { peekOwnWrites, takeOwnWrites } from '../../store/state/ownWrites';
import { pendingChanges } from '../../store/steering/pending';
import { loadPrints } from '../../store/steering/steerable';
import { notePresence } from '../presence';
import type { Turn } from '../turn';

const GIVEN: Readonly<Partial<Record<string, PrintedKind>>> = { decisions: 'decision', 'failed attempts': 'failure' };

export const commandOf = ({ call }: Turn): string => commandFor(call.caller.agent, call.env);

function claim({ session, call, isolated }: Turn, ticket: string | undefined): void {
  const held = readFact(call.workspace, call.caller, 'claim');
  if (ticket !== undefined && !isolated && (held?.ticket !== ticket || held.session !== session.id))
    claimTicket(session, call.caller, ticket, Date.now());
}

/** A ticket in progress that no running conversation holds passes to this one. */
export function inheritTicket(turn: Turn): string | undefined {
  const ticket = holdings(turn.session, turn.call.caller, glanceAt(turn.session, TICKETS).records).current?.id;
  turn.afterReply(() => claim(turn, ticket));
  return ticket;
}

export const deliverBriefing = (turn: Turn): void => inOneMoment(() => brief(turn));

function brief(turn: Turn): void {
  const { session, call, event, attention, reader, isolated } = turn;
  const { workspace, caller, cwd } = call;
  const continues = attention.session === session.id;
  // Taken before the briefing is made, so that a change in between is told twice, and not never.
  const now = loadPrints(session);
  const seen = continues && !isolated ? readSeen(workspace, reader) : undefined;
  if (seen && event.source === 'compact')
    for (const [key, print] of Object.entries(attention.told ?? {})) setPrint(seen, key, print ?? undefined);
  const own = event.subagent ? [] : peekOwnWrites(workspace, caller, session.id);
  const changes = seen ? pendingChanges(now, seen, own).changes : [];

  const audience = isolated ? 'evaluator' : event.subagent ? 'subagent' : 'implementer';
  const lines = describeChanges(changes, now);
  const briefing = briefSession(session, { caller, cwd, command: commandOf(turn), audience, changes: lines });
  turn.say(briefing.text);

  if (audience === 'implementer') attention.trail = trailOf(session, caller);
  attention.session = session.id;
  attention.told = {};
  attention.marks = briefing.kinds.flatMap(({ name, shown }) => {
    const kind = GIVEN[name];
    return kind ? shown.map((id) => keyOf(kind, id)) : [];
  });
  // Changes that the briefing had no room for are told at the next hook.
  const isBehind = seen !== undefined && briefing.kinds.some(({ name, leftOut }) => name === 'changes' && leftOut > 0);
  attention.revision = isBehind ? undefined : now.revision;
  turn.afterReply(() => writeSeen(workspace, reader, isBehind ? seen : now.prints));
  const source = event.subagent ? 'subagent' : (event.source ?? 'join');
  turn.journal({ type: 'briefing', source, bytes: briefing.bytes });
  if (event.subagent) return;
  turn.afterReply(() => takeOwnWrites(workspace, caller, session.id));
  turn.afterReply(() => claim(turn, briefing.ticket?.id));
  turn.afterReply(() => notePresence(call, { briefed: { session: session.id, at: Date.now() } }));
}
