import type { GitState } from '../../core/briefing/state';
import type { Session } from '../../store/sessions';
import { commitLabel, commitsAdded } from '../../store/git/commits';
import { headCommit, readHead } from '../../store/git/head';
import { readAttention } from '../../store/state/attention';
import { workersOf, type Caller } from '../../store/state/conversations';
import { withOthersMove, type SeenHead } from './head';

/** Older conversations than this many are not opened. */
const CONVERSATIONS = 3;

/** What the caller last saw of this checkout, else what the session's latest conversation did. */
function lastSeen(session: Session, caller: Caller): SeenHead | undefined {
  const { workspace } = session;
  const seenBy = (conversation: Parameters<typeof readAttention>[1]): SeenHead | undefined => {
    const { session: id, head } = readAttention(workspace, conversation);
    return id === session.id && head?.tree === workspace.tree ? head : undefined;
  };
  const own = caller.kind === 'conversation' ? seenBy(caller) : undefined;
  return own ?? workersOf(session).slice(0, CONVERSATIONS).map(seenBy).find(Boolean);
}

/** The branch and commit, and the commits that others have made since. Git is started only if there are any. */
export function gitStateOf(session: Session, caller: Caller): GitState | undefined {
  const { workspace } = session;
  const head = readHead(workspace.tree);
  if (!head) return undefined;
  const seen = lastSeen(session, caller);
  const { moves = [] } = seen ? withOthersMove(seen, head) : {};
  const others = moves.toReversed().flatMap(({ from, to }) => commitsAdded(workspace, from, to).map(commitLabel));
  return {
    branch: head.branch,
    commit: (head.commit ?? headCommit(workspace.tree))?.slice(0, 7),
    others: [...new Set(others)],
  };
}
