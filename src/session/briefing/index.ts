import { describeChanges } from '../../core/briefing/changes';
import { setHash } from '../../core/briefing/hashes';
import { readAttention } from '../../store/state/attention';
import { peekCommandWrites } from '../../store/state/commandWrites';
import { STATE } from '../../store/state/files';
import type { SessionReader } from '../reader';
import { byCause } from '../steering/causes';
import { steeredState } from '../steering/hashes';
import { pendingChanges } from '../steering/pending';
import { composeFor, type Composition } from './compose';

export interface BriefingRequest extends Omit<Composition, 'changes'> {
  /** The subagent that is to read it, which has heard other things than its conversation. */
  readonly subagent?: string | undefined;
  /** The reader's context is whole, so what it was last told of need not be repeated. */
  readonly keepsContext?: boolean;
}

/** The briefing, as the hook sends it and as `brief` and the dashboard show it. It writes nothing. */
export function briefSession(session: SessionReader, { subagent, keepsContext, ...request }: BriefingRequest) {
  const { workspace } = session;
  const { caller, audience } = request;
  const listener = caller.kind === 'conversation' && audience !== 'evaluator' ? { ...caller, subagent } : undefined;
  const attention = listener && readAttention(workspace, listener);
  const seen = listener && attention?.session === session.id ? STATE.seen(workspace, listener).read() : undefined;
  if (!listener || !seen) return { ...composeFor(session, request), heardBefore: undefined };

  // A compaction may have lost what it was told just before.
  if (!keepsContext)
    for (const key of attention?.unheard?.keys ?? []) setHash(seen, key, attention?.told?.[key] ?? undefined);
  const now = session.memo(steeredState);
  const written = subagent === undefined ? peekCommandWrites(workspace, listener, session.id) : [];
  const news = byCause(session, pendingChanges(now, seen, written).changes);
  // What git brought is nobody's ruling, and the briefing shows it anyway.
  const changes = news.upheaval ? [] : describeChanges(news.changes, now);
  return { ...composeFor(session, { ...request, changes }), heardBefore: seen };
}
