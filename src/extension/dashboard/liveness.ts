import { waitingOf } from '../../agents/conversations';
import { listLaunches, silentLaunches } from '../../agents/launches';
import { runningGates } from '../../session/gates/running';
import { activeRun } from '../../session/run/state';
import type { Session } from '../../store/sessions';
import { isRunning, listConversations } from '../../store/state/conversations';
import { editorEnvironment } from '../projects/host';

/**
 * What can change with no file of the store changing: an agent, a gate or a run is killed, a tool call is refused with
 * Escape, or an agent works without its hooks. It is missing while none of that could happen, and nothing need then be polled.
 */
export function livenessOf(session: Session): string | undefined {
  const { workspace } = session;
  const gates = runningGates(session);
  const conversations = listConversations(workspace);
  const running = conversations.filter(isRunning);
  const unheard = listLaunches(workspace).filter(
    ({ agent, at }) => !conversations.some((other) => other.agent === agent && (other.presence?.seenAt ?? 0) >= at),
  );
  const run = activeRun(workspace)?.id;
  if (running.length + unheard.length + gates.length === 0 && !run) return undefined;
  const silent = unheard.length > 0 ? silentLaunches(workspace, editorEnvironment()) : [];
  return JSON.stringify([running.map((each) => [each.id, waitingOf(each).waiting]), silent, gates, run]);
}
