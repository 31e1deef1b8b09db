import { BRIEFING_BYTES } from '../../core/briefing/size';
import { composeBlock, NO_BLOCK, type Block } from '../../core/said/block';
import { rankSentences, type Ranked } from '../../core/said/rank';
import { oldestFirst } from '../../core/said/statement';
import { conversationKey, type ConversationRef } from '../../store/state/files';
import type { Entry, SaidLog } from '../../store/state/said';
import type { Audience } from '../briefing/addition';
import type { SessionReader } from '../reader';
import { saidLog } from './keep';
import { mostTelling, openingOf } from './sift';

export interface BlockRequest {
  readonly audience: Audience;
  readonly command: string;
  readonly room: number;
  /** The conversation that is to read it, and what it still has of the prompts that were typed to it. */
  readonly reader?: ConversationRef & {
    /** Those from this time on. */
    readonly wholeSince?: string | undefined;
    /** The latest, up to this many bytes. */
    readonly keptBytes?: number | undefined;
    /** It has not finished answering the last. */
    readonly isAnswering?: boolean | undefined;
  };
}

/** With less room than this behind the briefing, the block waits for the next hook. */
const LEAST_ROOM = 3000;
const SUBAGENT_BYTES = 2000;
/** Of a long session only this much is ranked sentence by sentence: several times what could be shown. */
const RANKED_BYTES = { all: 60_000, each: 3000 };

const limitOf = ({ workspace }: SessionReader, audience: Audience): number =>
  Math.min(workspace.settings.saidBytes, { implementer: Infinity, subagent: SUBAGENT_BYTES, evaluator: 0 }[audience]);

export const hasRoomForBlock = (session: SessionReader, audience: Audience, room: number): boolean =>
  room >= Math.min(LEAST_ROOM, limitOf(session, audience));

/** The room that the hook will have for the block: behind a briefing of this size, or else in a reply of its own. */
export function roomAfter(session: SessionReader, audience: Audience, briefingBytes: number): number {
  const left = BRIEFING_BYTES.max - briefingBytes - '\n\n'.length;
  return hasRoomForBlock(session, audience, left) ? left : BRIEFING_BYTES.max;
}

/** The sentences of the entries that are worth ranking, and how many entries were not. */
function sentencesIn(log: SaidLog, entries: readonly Entry[], opening: number | undefined) {
  const sifted = mostTelling(entries, RANKED_BYTES.all, RANKED_BYTES.each);
  const unranked = entries.filter(({ weight }) => weight !== null).length - sifted.length;
  return { sentences: rankSentences(log.read(sifted), opening), unranked };
}

export function rankedSentences(session: SessionReader): Ranked[] {
  const log = saidLog(session);
  const entries = log.entries().sort(oldestFirst);
  return sentencesIn(log, entries, openingOf(entries)).sentences;
}

/** The time from which the reader has its own prompts anyway. */
function keptSince(own: readonly Entry[], { wholeSince, keptBytes = 0 }: NonNullable<BlockRequest['reader']>) {
  let [left, since] = [keptBytes, wholeSince];
  for (const { size, at } of own.toReversed()) {
    if ((left -= size) < 0) break;
    if (since === undefined || at < since) since = at;
  }
  return since;
}

/** The person's words, as the hook sends them and as `brief --all` and the dashboard show them. It writes nothing. */
export function blockFor(
  session: SessionReader,
  { audience, command, room, reader }: BlockRequest,
): Block & { readonly maxBytes: number; readonly keptSince?: string | undefined } {
  const maxBytes = Math.min(room, limitOf(session, audience));
  if (maxBytes === 0) return { ...NO_BLOCK, maxBytes };
  const log = saidLog(session);
  const entries = log.entries().sort(oldestFirst);
  const key = reader && conversationKey(reader);
  const own = entries.filter(({ conversation }) => conversation === key);
  const since = reader && keptSince(own, reader);
  const lost = entries.filter(({ conversation, at }) => conversation !== key || since === undefined || at < since);
  const { sentences, unranked } = sentencesIn(log, lost, openingOf(entries));
  const open = reader?.isAnswering ? own.at(-1)?.number : undefined;
  const block = composeBlock(sentences, { maxBytes, command, rulesOnly: audience === 'subagent', open, unranked });
  return { ...block, maxBytes, keptSince: since };
}
