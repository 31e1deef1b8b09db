import { agentName, describeConversations } from '../../../agents/conversations';
import { silentLaunches } from '../../../agents/launches';
import type { SessionReader } from '../../../session/reader';
import { countTickets } from '../../../session/status/tickets';
import { lastActivity, listSessions } from '../../../store/sessions';
import { isPaused, readChoices } from '../../../store/state/checkout';
import { listConversations } from '../../../store/state/conversations';
import { conversationKey } from '../../../store/state/files';
import { editorEnvironment } from '../../projects/host';
import type { SliceContext } from './slice';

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
    unreadable: session.tickets().unreadable,
    blockers: blockersOf(session),
  }));
}

export const paused = ({ session }: SliceContext): boolean => isPaused(session.workspace);

/** The names of the agents that are at work on this session, and have fired no hook. */
export const silentAgents = ({ session }: SliceContext): string[] =>
  silentLaunches(session.workspace, editorEnvironment())
    .filter((launch) => launch.session === session.id)
    .map(({ agent }) => agentName(agent));

/** Of the whole project, most recently seen first. */
export function conversations({ session: { workspace }, hasTerminal }: SliceContext) {
  const known = listConversations(workspace);
  return Promise.all(
    describeConversations(workspace, known).map(async (conversation, index) => {
      const { presence } = known[index] ?? {};
      return {
        ...conversation,
        key: conversationKey(conversation),
        session: conversation.session ?? undefined,
        hasTerminal: conversation.running && (await hasTerminal({ ...conversation, presence })),
        briefed: presence?.briefed,
      };
    }),
  );
}
