import { listLaunches, silentLaunches } from '../../agents/launches';
import { isRunning, listConversations } from '../../store/state/conversations';
import type { Workspace } from '../../store/workspace';
import { editorEnvironment } from '../projects/host';

/**
 * What can change with no file of the store changing: an agent is killed, or works without its hooks. It is missing
 * while neither could happen, and nothing need then be polled.
 */
export function livenessOf(workspace: Workspace): string | undefined {
  const conversations = listConversations(workspace);
  const running = conversations.filter(isRunning);
  const unheard = listLaunches(workspace).filter(
    ({ agent, at }) => !conversations.some((other) => other.agent === agent && (other.presence?.seenAt ?? 0) >= at),
  );
  if (running.length + unheard.length === 0) return undefined;
  const silent = unheard.length > 0 ? silentLaunches(workspace, editorEnvironment()) : [];
  return JSON.stringify([running.map(({ id }) => id), silent]);
}
