import { describeChanges } from '../../core/briefing/changes';
import { hashIn } from '../../core/briefing/hashes';
import { byteLength } from '../../core/text';
import { byCause } from '../../session/steering/causes';
import { steeredState } from '../../session/steering/hashes';
import { pendingChanges } from '../../session/steering/pending';
import { takeCommandWrites } from '../../store/state/commandWrites';
import { STATE } from '../../store/state/files';
import type { Turn } from '../turn';
import { tellOfAccidents } from './history';
import { withoutStoreFileEdits } from './storeFileEdits';

const HEADING = 'Carryover: the user or another conversation has just changed this session. Go by it from here on.';
const UPHEAVAL_HEADINGS = {
  switch: 'Carryover: git has moved to another branch or commit, where this session has other records.',
  return: 'Carryover: the records that were lost are back.',
};
/** Leaves room in the same reply for a guard. */
const MAX_BYTES = 5000;
const KEPT_TOLD = 10;

export function deliverChanges(turn: Turn): void {
  const { reader: session, call, event, attention, listener } = turn;
  const own = takeCommandWrites(call.workspace, call.caller, session.id);
  const now = session.memo(steeredState);
  const seen = STATE.seen(call.workspace, listener).read() ?? { ...now.hashes };
  const pending = pendingChanges(now, seen, own);
  const { accidents, upheaval, changes: meant } = byCause(session, pending.changes);
  const changes = event.kind === 'after-tool' ? withoutStoreFileEdits(turn, meant, now) : meant;
  tellOfAccidents(turn, accidents);
  attention.revision = now.revision;
  turn.afterReply(() => STATE.seen(call.workspace, listener).write(pending.next));
  if (changes.length === 0) return;

  const textOf = (inFull: number): string =>
    [
      upheaval ? UPHEAVAL_HEADINGS[upheaval] : HEADING,
      ...describeChanges(changes, now, inFull).map((line) => `- ${line}`),
    ].join('\n');
  const inFull = [10, 6, 3].find((number) => byteLength(textOf(number)) <= MAX_BYTES) ?? 1;
  turn.say(textOf(inFull));
  const first = changes.slice(0, KEPT_TOLD);
  const told = first.map(({ key }): [string, string | null] => [key, hashIn(seen, key) ?? null]);
  attention.told = Object.fromEntries([...Object.entries(attention.told ?? {}), ...told].slice(-KEPT_TOLD));
  const keys = [...(attention.unheard?.keys ?? []), ...first.map(({ key }) => key)].slice(-KEPT_TOLD);
  attention.unheard = { keys, calls: 0 };
  for (const { key, type } of changes.slice(0, inFull)) if (type === 'added') turn.once(key);
  turn.journal({ type: 'delivery', keys: changes.slice(0, 50).map(({ key }) => key) });
}
