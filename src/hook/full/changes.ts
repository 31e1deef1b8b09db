import { describeChanges } from '../../core/briefing/changes';
import { splitKey, type Change } from '../../core/briefing/prints';
import { mentions } from '../../core/documents/ids';
import { byteLength } from '../../core/text';
import type { FileWrite } from '../../core/tools/call';
import { readSeen, writeSeen } from '../../store/state/attention';
import { takeOwnWrites } from '../../store/state/ownWrites';
import { pendingChanges } from '../../store/steering/pending';
import { loadPrints, type SessionPrints } from '../../store/steering/steerable';
import type { Turn } from '../turn';

const HEADING = 'Carryover: the user or another conversation has just changed this session. Go by it from here on.';
/** Leaves room in the same reply for a guard. */
const MAX_BYTES = 5000;
const KEPT_TOLD = 10;

export function deliverChanges(turn: Turn): void {
  const { session, call, event, attention, reader } = turn;
  const own = takeOwnWrites(call.workspace, call.caller, session.id);
  const now = loadPrints(session);
  const seen = readSeen(call.workspace, reader) ?? { ...now.prints };
  const pending = pendingChanges(now, seen, own);
  const writes = event.kind === 'after-tool' ? turn.use.storeWrites : [];
  const changes = pending.changes.filter((change) => !isWrittenBy(writes, change, now));
  attention.revision = now.revision;
  turn.afterReply(() => writeSeen(call.workspace, reader, pending.next));
  if (changes.length === 0) return;

  const textOf = (inFull: number): string =>
    [HEADING, ...describeChanges(changes, now, inFull).map((line) => `- ${line}`)].join('\n');
  turn.say([10, 6, 3].map(textOf).find((text) => byteLength(text) <= MAX_BYTES) ?? textOf(1));
  const first = changes.slice(0, KEPT_TOLD);
  const told = first.map(({ key }): [string, string | null] => [key, seen[key] ?? null]);
  attention.told = Object.fromEntries([...Object.entries(attention.told ?? {}), ...told].slice(-KEPT_TOLD));
  for (const { key, type } of first) if (type === 'added') turn.once(key);
  turn.journal({ type: 'delivery', keys: changes.slice(0, 50).map(({ key }) => key) });
}

/**
 * Whether the agent's own edit of a store file explains the change. The person may have saved the same file while the
 * tool waited for approval, so the edit must also name the record or hold its new text. In doubt it is told.
 */
function isWrittenBy(writes: readonly FileWrite[], { key, fields }: Change, now: SessionPrints): boolean {
  if (writes.length === 0) return false;
  const [kind, id] = splitKey(key);
  const records = { ticket: now.tickets, decision: now.decisions, failure: now.failures };
  const record: object | undefined =
    kind === 'plan'
      ? now.plan
      : kind === 'description'
        ? { body: now.descriptions.get(id) }
        : records[kind].find((other) => other.id === id);
  const values = (record ?? {}) as Record<string, unknown>;
  const edits = writes.filter(({ path }) => !values.file || [values.file, values.detailFile].includes(path));
  const isNamed = ({ added, removed }: FileWrite): boolean =>
    mentions(`${added}\n${removed}`, id) || (typeof values.title === 'string' && added.includes(values.title));
  if (kind !== 'plan' && edits.some(isNamed)) return true;
  const words = (text: string): string => text.replace(/\\n|[^\p{L}\p{N}]+/gu, ' ').trim();
  const added = edits.flatMap((edit) =>
    edit.added.split('\n').map((line) => words(line.replace(/^[^:]{0,20}:|\[.\]/, ''))),
  );
  const holdsAdded = (value: unknown): boolean => {
    const text = words(JSON.stringify(value ?? ''));
    return added.some((line) => line.length > 3 && text.includes(line));
  };
  return record !== undefined && fields.every((field) => holdsAdded(values[field]));
}
