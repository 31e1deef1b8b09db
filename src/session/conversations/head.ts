import type { Head } from '../../store/git/head';
import type { Attention } from '../../store/state/attention';

export type SeenHead = NonNullable<Attention['head']>;

/** Each costs a run of git at the next briefing. */
const KEPT_MOVES = 3;

/** Notes that HEAD has come to where it is by commits that are not the conversation's. Another branch is no such news. */
export function withOthersMove(seen: SeenHead, { branch, commit }: Head): SeenHead {
  if (commit === undefined || (commit === seen.commit && branch === seen.branch)) return seen;
  if (branch !== seen.branch || seen.commit === undefined) return { tree: seen.tree, branch, commit };
  const last = seen.moves?.at(-1);
  const joins = last?.to === seen.commit;
  const earlier = joins ? seen.moves?.slice(0, -1) : seen.moves;
  return {
    ...seen,
    commit,
    moves: [...(earlier ?? []), { from: joins ? last.from : seen.commit, to: commit }].slice(-KEPT_MOVES),
  };
}
