import { covers } from '../../core/globs';
import { canRestoreFiles } from '../../core/tools/commandKinds';
import { cachedDigest, revisionOf } from '../../session/guards/digest';
import { followStore } from '../full';
import type { Situation } from '../situation';
import type { Feature, Turn } from '../turn';

/** Whether the tool call may change the store's files. It looks only at words, so that other calls stay cheap. */
export function mayTouchStore(situation: Situation): boolean {
  const { event, session } = situation;
  if ((event.kind !== 'before-tool' && event.kind !== 'after-tool') || !(event.tool?.command ?? event.tool?.writes))
    return false;
  const { writes, storeWrites, commands } = situation.use;
  const topOf = (path: string): string => path.replace(/^\.\//, '').split(/[\\/]/)[0] ?? '';
  const tops = [session.workspace.settings.store, ...situation.digest.adopted].map(topOf);
  return (
    storeWrites.length > 0 ||
    commands.some(canRestoreFiles) ||
    writes.some(({ gone, path }) => gone && tops.some((top) => covers(topOf(path), top)))
  );
}

/**
 * The start that ends a compaction follows a look that was taken before it. It needs another only if the plan, a ticket,
 * a decision or a failed attempt has changed. Any other change waits for the next look, as it does between tool calls.
 */
function isUnchangedStart({ event, session, attention }: Turn): boolean {
  if (event.source !== 'compact') return false;
  const work = cachedDigest(session, 'work');
  const rules = work && cachedDigest(session, 'rules');
  return work !== undefined && rules !== undefined && revisionOf({ ...work, ...rules }) === attention.revision;
}

/** Has the history look at the store where something has changed, or is about to. Any other call costs it nothing. */
export const keepHistory: Feature = async (turn) => {
  const { event, attention } = turn;
  const isBehind = (): boolean => turn.canSay && !turn.isolated && revisionOf(turn.digest) !== attention.revision;
  const touches = mayTouchStore(turn);
  const isDue =
    event.kind === 'start' ? !isUnchangedStart(turn) : touches || event.kind === 'before-compaction' || isBehind();
  if (isDue) await followStore(turn, touches);
};
