import { gitCallOf } from '../../core/tools/git';
import { withOthersMove } from '../../session/conversations/head';
import { readHead } from '../../store/git/head';
import type { Feature } from '../turn';

const BRINGS_COMMITS = /^(?:pull|merge|rebase)$/;

/** Tells the conversation's own commits from those of others, by whether HEAD moved while one of its commands ran. */
export const followHead: Feature = (turn) => {
  const { event, session } = turn;
  if (event.tool?.command === undefined || turn.isolated || turn.isBlocked) return;
  const { tree } = session.workspace;
  const head = readHead(tree);
  if (
    head?.commit === undefined ||
    (head.commit === turn.attention.head?.commit && head.branch === turn.attention.head.branch)
  )
    return;
  const isOwn =
    event.kind === 'after-tool' &&
    !turn.use.commands.some((words) => BRINGS_COMMITS.test(gitCallOf(words)?.name ?? ''));
  turn.onConversation((attention) => {
    const seen = attention.head?.tree === tree ? attention.head : undefined;
    attention.head = seen && !isOwn ? withOthersMove(seen, head) : { ...seen, ...head, tree };
  });
};
