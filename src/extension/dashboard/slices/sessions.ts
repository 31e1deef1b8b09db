import { findAgent } from '../../../agents/agents';
import { silentLaunches } from '../../../agents/launches';
import type { SessionReader } from '../../../session/reader';
import { lastActivity, listSessions } from '../../../store/sessions';
import { isPaused, readChoices } from '../../../store/state/checkout';
import { isRunning, listConversations } from '../../../store/state/conversations';
import { conversationKey } from '../../../store/state/files';
import { editorEnvironment } from '../../projects/host';
import type { SliceContext } from './slice';
import { countTickets } from './tickets';

const MAX_BLOCKERS = 3;

function listed({ session: { workspace }, readers }: SliceContext) {
  const { defaultSession } = readChoices(workspace);
  const rows = listSessions(workspace).map((place) => {
    const session = readers.of(place);
    const { goal, archived } = session.plan().plan;
    const activeAt = session.memo(lastActivity);
    return { session, row: { key: session.id, goal, archived, activeAt, isDefault: session.id === defaultSession } };
  });
  return rows.sort(({ row: a }, { row: b }) => Number(a.archived) - Number(b.archived) || b.activeAt - a.activeAt);
}

/** For the picker: no session's tickets are read. Latest first, and the archived last. */
export const sessions = (context: SliceContext) => listed(context).map(({ row }) => row);

export function overview(context: SliceContext) {
  const blockersOf = (session: SessionReader) =>
    session
      .tickets()
      .records.filter(({ status }) => status === 'blocked')
      .slice(0, MAX_BLOCKERS)
      .map(({ id, title, reason }) => ({ id, title, reason }));
  return listed(context).map(({ session, row }) => ({
    ...row,
    ...session.memo(countTickets),
    blockers: blockersOf(session),
  }));
}

export const paused = ({ session }: SliceContext): boolean => isPaused(session.workspace);

const agentName = (agent: string): string => findAgent(agent)?.title ?? agent;

/** The names of the agents that are at work on this session, and have fired no hook. */
export const silentAgents = ({ session }: SliceContext): string[] =>
  silentLaunches(session.workspace, editorEnvironment())
    .filter((launch) => launch.session === session.id)
    .map(({ agent }) => agentName(agent));

/** Of the whole project, most recently seen first. */
export function conversations({ session: { workspace }, hasTerminal }: SliceContext) {
  return Promise.all(
    listConversations(workspace).map(async (conversation) => {
      const { agent, id, binding, presence, claim } = conversation;
      const running = isRunning(conversation);
      const session = binding?.session ?? undefined;
      return {
        key: conversationKey(conversation),
        agent,
        agentName: agentName(agent),
        id,
        session,
        running,
        waiting: running ? presence?.waiting : undefined,
        hasTerminal: running && (await hasTerminal(conversation)),
        seenAt: presence?.seenAt,
        briefed: presence?.briefed,
        ticket: claim?.session === session ? claim?.ticket : undefined,
      };
    }),
  );
}
