import type { Named } from '../../core/documents/dialect';
import { idKey, sameId } from '../../core/documents/ids';
import type { TicketEntry } from '../../core/documents/tickets/ticket';
import type { Session } from '../sessions';
import {
  bind,
  isRunning,
  listConversations,
  PERSON,
  readFact,
  sameConversation,
  writeFact,
  type Caller,
  type Claim,
  type Conversation,
} from './conversations';
import { readJson, writeJson } from '../files/disk';
import { statePath, writableStatePath } from './folder';

export interface Holdings<T> {
  /** The caller's ticket in progress. */
  readonly current: T | undefined;
  /** Ids of the tickets that other running conversations hold. */
  readonly heldByOthers: ReadonlySet<string>;
}

type Claimant = Conversation & { readonly claim: Claim };

const PERSON_CLAIM = ['person', 'claim.json'];

/** The conversations that have claimed a ticket of the session and are still bound to it. */
function claimants({ workspace, id }: Session): Claimant[] {
  return listConversations(workspace).filter(
    (conversation): conversation is Claimant =>
      conversation.claim?.session === id && conversation.binding?.session === id,
  );
}

/** A ticket has one holder, so a conversation takes it from whoever had it. The person's start only marks it as the latest. */
export function claimTicket(session: Session, caller: Caller, ticket: string, at: number): void {
  const { workspace } = session;
  const claim = { session: session.id, ticket, at };
  if (caller.kind === 'person') {
    writeJson(writableStatePath(workspace, ...PERSON_CLAIM), claim);
    return;
  }
  releaseTicket(session, ticket);
  if (!readFact(workspace, caller, 'binding')) bind(workspace, caller, session.id);
  if (readFact(workspace, caller, 'binding')?.session === session.id) writeFact(workspace, caller, 'claim', claim);
}

/** With `renamedTo`, the claim follows the ticket to its new id. */
export function releaseTicket(session: Session, ticket: string, renamedTo?: string): void {
  const own = readJson(statePath(session.workspace, ...PERSON_CLAIM)) as Claim | undefined;
  if (renamedTo !== undefined && own?.session === session.id && sameId(own.ticket, ticket))
    claimTicket(session, PERSON, renamedTo, own.at);
  for (const holder of claimants(session)) {
    if (sameId(holder.claim.ticket, ticket))
      writeFact(
        session.workspace,
        holder,
        'claim',
        renamedTo === undefined ? undefined : { ...holder.claim, ticket: renamedTo },
      );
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

  const claims = [
    ...holders.map((holder) => holder.claim),
    readJson(statePath(session.workspace, ...PERSON_CLAIM)) as Claim | undefined,
  ];
  const latestFirst = claims.sort((a, b) => (b?.at ?? 0) - (a?.at ?? 0)).flatMap((claim) => ticketOf(claim) ?? []);
  const free = [...latestFirst, ...[...started.values()].reverse()].find((ticket) => !heldByOthers.has(ticket.id));
  return { current: ticketOf(own?.claim) ?? free, heldByOthers };
}
