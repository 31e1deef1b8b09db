import path from 'node:path';
import { sameId } from '../../core/documents/ids';
import { readerOf } from '../../session/reader';
import { bringReviewBack } from '../../session/run/review';
import { lastAlive, type RunState } from '../../session/run/state';
import { TicketWork } from '../../session/run/work';
import { statOf } from '../../store/files/disk';
import { findSession, type Session } from '../../store/sessions';
import { PERSON } from '../../store/state/conversations';
import { readJournal } from '../../store/state/journal';
import { endProcesses } from '../../store/state/runProcesses';
import { confine } from '../../store/workspace';
import type { Context } from '../context';
import { reopen } from '../tickets/status';
import { ticketIn } from './ticket';

/** An interrupted ticket is to do again, also where the agent had called it done, and keeps its tries. */
export async function putBack(context: Context, session: Session, work: TicketWork, diedAt?: number): Promise<void> {
  work.endTry(diedAt);
  const status = ticketIn(readerOf(session), work.ticket)?.status;
  if (status !== 'doing' && status !== 'done') return;
  work.update({ isInterrupted: true });
  await context.perform(reopen, { id: work.ticket }, session.id);
}

/** Does for a killed run what it would have done if it had been stopped. */
export async function clearUpAfter(killed: RunState, context: Context): Promise<void> {
  const { workspace } = context;
  await endProcesses(killed.id);
  const session = findSession(workspace, killed.session);
  if (!session || !killed.current) return;
  const { ticket, phase } = killed.current;
  const diedAt = lastAlive(workspace, killed);
  const folder = confine(workspace, path.join(workspace.root, killed.folder));
  if (phase === 'review' && statOf(folder)) bringReviewBack(session, folder);

  const work = new TicketWork(session, ticket);
  const isFinishedByPerson = readJournal(workspace, PERSON).some(
    (entry) =>
      entry.type === 'write' &&
      entry.action === 'ticket done' &&
      entry.session === session.id &&
      sameId(entry.record ?? '', ticket) &&
      Date.parse(entry.at) > diedAt,
  );
  if (isFinishedByPerson) work.forget();
  else await putBack(context, session, work, diedAt);
}
