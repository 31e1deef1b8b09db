import type { Named } from '../../core/documents/dialect';
import { idKey, sameId } from '../../core/documents/ids';
import type { TicketEntry } from '../../core/documents/tickets/ticket';
import type { Session } from '../../store/sessions';
import {
  bind,
  isRunning,
  listConversations,
  PERSON,
  sameConversation,
  type Caller,
  type Claim,
  type Conversation,
} from '../../store/state/conversations';
import { STATE } from '../../store/state/files';

export interface Holdings<T> {
  /** The caller's ticket in progress. */
  readonly current: T | undefined;
  /** Ids of the tickets that other running conversations hold. */
  readonly heldByOthers: ReadonlySet<string>;
}

type Claimant = Conversation & { readonly claim: Claim };

/** The conversations that have claimed a ticket of the session and are still bound to it. */
function claimants({ workspace, id }: Session): Claimant[] {
  return listConversations(workspace, (key) => STATE.claim(workspace, key).exists()).filter(
    (conversation): conversation is Claimant =>
      conversation.claim?.session === id && conversation.binding?.session === id,
  );
}

/** A ticket has one holder, so a conversation takes it from whoever had it. The person's start only marks it as the latest. */
export function claimTicket(session: Session, caller: Caller, ticket: string, at: number): void {
  const { workspace } = session;
  const claim = { session: session.id, ticket, at };
  if (caller.kind === 'person') {
    STATE.personsClaim(workspace).write(claim);
    return;
  }
  releaseTicket(session, ticket);
  if (!STATE.binding(workspace, caller).read()) bind(workspace, caller, session.id);
  if (STATE.binding(workspace, caller).read()?.session === session.id) STATE.claim(workspace, caller).write(claim);
}

/** With `renamedTo`, the claim follows the ticket to its new id. */
export function releaseTicket(session: Session, ticket: string, renamedTo?: string): void {
  const own = STATE.personsClaim(session.workspace).read();
  if (renamedTo !== undefined && own?.session === session.id && sameId(own.ticket, ticket))
    claimTicket(session, PERSON, renamedTo, own.at);
  for (const holder of claimants(session)) {
    if (!sameId(holder.claim.ticket, ticket)) continue;
    const file = STATE.claim(session.workspace, holder);
    if (renamedTo === undefined) file.remove();
    else file.write({ ...holder.claim, ticket: renamedTo });
  }
}

/** The caller's own claim, else the latest started ticket that no running conversation holds. The person sees them all. */
export function holdings<T extends Named<TicketEntry>>(
  session: Session,
  caller: Caller,
  tickets: readonly T[],
): Holdings<T> {
  const started = new Map(
    tickets.filter(({ status }) => status === 'doing').map((ticket) => [idKey(ticket.id), ticket]),
  );
  if (started.size === 0) return { current: undefined, heldByOthers: new Set() };
  const ticketOf = (claim: Claim | undefined): T | undefined =>
    claim?.session === session.id ? started.get(idKey(claim.ticket)) : undefined;

  const holders = claimants(session).filter((holder) => ticketOf(holder.claim));
  const own = caller.kind === 'conversation' ? holders.find((holder) => sameConversation(holder, caller)) : undefined;
  const others = caller.kind === 'conversation' ? holders.filter((holder) => holder !== own && isRunning(holder)) : [];
  const heldByOthers = new Set(others.flatMap((holder) => ticketOf(holder.claim)?.id ?? []));

  const claims = [...holders.map((holder) => holder.claim), STATE.personsClaim(session.workspace).read()];
  const latestFirst = claims.sort((a, b) => (b?.at ?? 0) - (a?.at ?? 0)).flatMap((claim) => ticketOf(claim) ?? []);
  const free = [...latestFirst, ...[...started.values()].reverse()].find((ticket) => !heldByOthers.has(ticket.id));
  return { current: ticketOf(own?.claim) ?? free, heldByOthers };
}
