import { textKind } from '../../core/briefing/kind';
import { reminderLines } from '../../core/run/prompts';
import { sameConversation } from '../../store/state/conversations';
import { STATE } from '../../store/state/files';
import type { BriefingAddition } from '../briefing/addition';
import { activeRun } from './state';
import { TicketWork } from './work';

/** A compaction takes a try's prompt away, so its briefing has the gist of it. */
export const runKinds: BriefingAddition = ({ session, caller, audience, state }) => {
  const { workspace } = session;
  if (audience !== 'implementer' || caller.kind !== 'conversation') return [];
  const run = activeRun(workspace);
  const calls = run?.session === session.id ? STATE.runCalls(workspace).read() : [];
  if (!run?.current || !calls.some(({ by }) => sameConversation(by, caller))) return [];
  const { ticket } = run.current;
  const lines = reminderLines(ticket, state.command, new TicketWork(session, ticket).state.failures.at(-1));
  return [
    textKind('lines on this run', 'contract', 'This is an unattended run, and nobody will answer you.', 30, lines),
  ];
};
