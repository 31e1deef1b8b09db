import { describeChanges } from '../../core/briefing/changes';
import { printIn } from '../../core/briefing/prints';
import { byteLength } from '../../core/text';
import { inOneMoment } from '../../store/cache/moment';
import { readSeen, writeSeen } from '../../store/state/attention';
import { takeOwnWrites } from '../../store/state/ownWrites';
import { pendingChanges } from '../../store/steering/pending';
import { loadPrints } from '../../store/steering/steerable';
import type { Turn } from '../turn';
import { withoutOwnEdits } from './ownEdits';

const HEADING = 'Carryover: the user or another conversation has just changed this session. Go by it from here on.';
/** Leaves room in the same reply for a guard. */
const MAX_BYTES = 5000;
const KEPT_TOLD = 10;

export const deliverChanges = (turn: Turn): void => inOneMoment(() => tell(turn));

function tell(turn: Turn): void {
  const { session, call, event, attention, reader } = turn;
  const own = takeOwnWrites(call.workspace, call.caller, session.id);
  const now = loadPrints(session);
  const seen = readSeen(call.workspace, reader) ?? { ...now.prints };
  const pending = pendingChanges(now, seen, own);
  const changes = event.kind === 'after-tool' ? withoutOwnEdits(turn, pending.changes, now) : pending.changes;
  attention.revision = now.revision;
  turn.afterReply(() => writeSeen(call.workspace, reader, pending.next));
  if (changes.length === 0) return;

  const textOf = (inFull: number): string =>
    [HEADING, ...describeChanges(changes, now, inFull).map((line) => `- ${line}`)].join('\n');
  const inFull = [10, 6, 3].find((number) => byteLength(textOf(number)) <= MAX_BYTES) ?? 1;
  turn.say(textOf(inFull));
  const first = changes.slice(0, KEPT_TOLD);
  const told = first.map(({ key }): [string, string | null] => [key, printIn(seen, key) ?? null]);
  attention.told = Object.fromEntries([...Object.entries(attention.told ?? {}), ...told].slice(-KEPT_TOLD));
  for (const { key, type } of changes.slice(0, inFull)) if (type === 'added') turn.once(key);
  turn.journal({ type: 'delivery', keys: changes.slice(0, 50).map(({ key }) => key) });
}
