import { filedTest, type Filed } from '../../core/said/filed';
import { rankSentences } from '../../core/said/rank';
import type { ConversationRef } from '../../store/state/files';
import type { SaidLog } from '../../store/state/said';
import type { SessionReader } from '../reader';
import { audibleTo, type Filter } from './audience';
import { sift } from './sift';

/** Of a long session only this much is ranked sentence by sentence: at least twice what could be shown. */
const RANKED_BYTES = { most: 32_000, each: 3000 };
/** Among more statements than this the weightiest are nearly all rules, so fewer have to be ranked to fill a block. */
const MANY = 1000;

const rankedBytes = (statements: number, room: number): number =>
  Math.max(2 * room, RANKED_BYTES.most * Math.min(1, MANY / statements));

interface Reading {
  /** The bytes that can be shown. */
  readonly room: number;
  readonly listener: ConversationRef | undefined;
  /** Whether the listener is given the decision with this id anyway. */
  readonly isBriefed: (decision: string) => boolean;
  readonly isWanted?: Filter;
}

/** A retired decision takes its words with it, or they would bring it back to life. */
const filedIn = (session: SessionReader, { isBriefed }: Reading): Filed[] =>
  session.decisions().records.flatMap(({ id, status, quote, date }) => {
    if (quote && status === 'superseded') return [{ quote, until: date }];
    return quote && status === 'active' && isBriefed(id) ? [{ quote }] : [];
  });

/** The ranked sentences that no decision stands for, the keys of those that one does, and how many statements went unread. */
export function standingSentences(session: SessionReader, log: SaidLog, reading: Reading) {
  const { statements, opening, unread } = sift(log, {
    maxBytesOf: (count) => rankedBytes(count, reading.room),
    bytesOf: ({ typed }) => Math.min(typed, RANKED_BYTES.each),
    isAudible: audibleTo(session, reading.listener),
    ...(reading.isWanted && { isWanted: reading.isWanted }),
  });
  const all = rankSentences(statements, opening);
  const filed = new Set(all.length > 0 ? all.filter(filedTest(filedIn(session, reading))) : []);
  // A sentence that takes another back stays beside it.
  for (const sentence of all) if (!filed.has(sentence)) for (const needed of sentence.needs) filed.delete(needed);
  return {
    sentences: all.filter((sentence) => !filed.has(sentence)),
    filed: [...filed].map(({ key }) => key),
    unranked: unread,
  };
}
