import { claimTicket } from '../../session/conversations/claims';
import { STATE } from '../../store/state/files';
import type { Situation } from '../situation';

/** The try's ticket is this conversation's, whichever others are in progress. */
export function joinRun({ session, call }: Situation): void {
  const ticket = STATE.run(call.workspace).read()?.current?.ticket;
  if (ticket !== undefined && !STATE.claim(call.workspace, call.caller).exists())
    claimTicket(session, call.caller, ticket, Date.now());
}
