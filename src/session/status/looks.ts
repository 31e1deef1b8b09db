import { formatMinute } from '../../core/time';
import { STATE } from '../../store/state/files';
import type * as shape from '../../store/state/shapes';
import type { SessionReader } from '../reader';

/** When the person looked at a session, and what it held then. */
type Look = shape.Holding<typeof shape.look>;

/** This long after their latest look, the person has left. Until then the news stays as it is, so that it can be read. */
const AWAY_MS = 10 * 60 * 1000;
/** How far back the news goes for a person who has never looked. */
const FIRST_LOOK_MS = 24 * 60 * 60 * 1000;

/**
 * Each record that is news when its mark first appears. Records are compared and not timed, since one that is written
 * by hand has no time. A failed attempt is news again each time that it is repeated.
 */
export function outcomesOf(session: SessionReader) {
  return {
    finished: session
      .tickets()
      .records.filter(({ status }) => status === 'done')
      .map((record) => ({ record, mark: `done ${record.id}` })),
    decisions: session.decisions().records.map((record) => ({ record, mark: `decision ${record.id}` })),
    failures: session
      .failures()
      .records.map((record) => ({ record, mark: `failure ${record.id} ${record.seen?.length ?? 0}` })),
  };
}

const allOutcomes = (session: SessionReader) => Object.values(session.memo(outcomesOf)).flat();

/** As if the person had looked a day ago, as far as the records' own dates tell. */
function assumedLook(session: SessionReader): Look {
  // To the minute, so that asking twice gives the same answer.
  const at = new Date(Date.now() - FIRST_LOOK_MS).setSeconds(0, 0);
  const minute = formatMinute(new Date(at));
  const moves = STATE.ticketMoves(session).read();
  const justDone = new Set(moves.flatMap((move) => (move.to === 'done' && move.at > at ? move.ticket : [])));
  const { finished, decisions, failures } = session.memo(outcomesOf);
  const old = [
    ...finished.filter(({ record }) => !justDone.has(record.id)),
    ...decisions.filter(({ record }) => (record.date ?? '') < minute),
    ...failures.filter(({ record }) => !record.seen?.some((date) => date >= minute)),
  ];
  return { at, known: old.map(({ mark }) => mark), assumed: true };
}

/** The look from which the news is counted: the last one of the person's last visit. */
export function lastLook(session: SessionReader): Look {
  const { before, latest } = STATE.looks(session).read() ?? {};
  return (latest && Date.now() - latest.at > AWAY_MS ? latest : before) ?? assumedLook(session);
}

/** The person is here. With `hasReadAll`, the news is cleared now, and not only once they have left. */
export function recordLook(session: SessionReader, hasReadAll = false): void {
  const latest = { at: Date.now(), known: allOutcomes(session).map(({ mark }) => mark) };
  STATE.looks(session).write(hasReadAll ? { before: latest } : { before: lastLook(session), latest });
}

/** What the person has just done to a record on the dashboard is no news to them. */
export function recordSeen(session: SessionReader, id: string): void {
  const before = lastLook(session);
  const all = allOutcomes(session);
  const own = all.flatMap(({ record, mark }) => (record.id === id && !before.known.includes(mark) ? mark : []));
  if (own.length === 0) return;
  const latest = { at: Date.now(), known: all.map(({ mark }) => mark) };
  STATE.looks(session).write({ before: { ...before, known: [...before.known, ...own] }, latest });
}
