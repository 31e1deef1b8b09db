import { BRIEFING_BYTES } from '../../core/briefing/size';
import { composeBlock, NO_BLOCK, type Block } from '../../core/said/block';
import { conversationKey, type ConversationRef } from '../../store/state/files';
import type { Entry, SaidLog } from '../../store/state/said';
import type { Audience } from '../briefing/addition';
import type { SessionReader } from '../reader';
import type { Filter } from './audience';
import { saidLog } from './keep';
import { standingSentences } from './standing';

/** What a conversation still has of the prompts that were typed to it. */
export interface Memory {
  /** Those from this time on. */
  readonly wholeSince?: string | undefined;
  /** The latest, up to this many bytes. */
  readonly keptBytes?: number | undefined;
  /** It has not finished answering the last. */
  readonly isAnswering?: boolean | undefined;
}

export interface BlockRequest extends Memory {
  readonly audience: Audience;
  readonly command: string;
  readonly room: number;
  /** The conversation that is to read it, or whose subagent is. */
  readonly listener: ConversationRef | undefined;
  /** Whether the briefing before it has the decision with this id. */
  readonly isBriefed: (decision: string) => boolean;
}

export interface SessionBlock extends Block {
  readonly maxBytes: number;
  /** The time from which the listener has its own prompts anyway. */
  readonly keptSince?: string | undefined;
  /** The keys of the sentences that have become decisions. */
  readonly filed: readonly string[];
}

/** With less room than this behind the briefing, the block waits for the next hook. */
const LEAST_ROOM = 3000;
const SUBAGENT_BYTES = 2000;

const limitOf = ({ workspace }: SessionReader, audience: Audience): number =>
  Math.min(workspace.settings.saidBytes, { implementer: Infinity, subagent: SUBAGENT_BYTES, evaluator: 0 }[audience]);

export const hasRoomForBlock = (session: SessionReader, audience: Audience, room: number): boolean =>
  room >= Math.min(LEAST_ROOM, limitOf(session, audience));

/** The room that the hook will have for the block: behind a briefing of this size, or else in a reply of its own. */
export function roomAfter(session: SessionReader, audience: Audience, briefingBytes: number): number {
  const left = BRIEFING_BYTES.max - briefingBytes - '\n\n'.length;
  return hasRoomForBlock(session, audience, left) ? left : BRIEFING_BYTES.max;
}

function keptSinceOf(log: SaidLog, own: readonly Entry[], { wholeSince, keptBytes = 0 }: Memory): string | undefined {
  let [left, since] = [keptBytes, wholeSince];
  for (const entry of own.toReversed()) {
    const statement = log.read(entry);
    if (!statement) continue;
    if ((left -= statement.size) < 0) break;
    if (since === undefined || statement.at < since) since = statement.at;
  }
  return since;
}

/** The person's words, as the hook sends them and as `brief --all` and the dashboard show them. It writes nothing. */
export function blockFor(session: SessionReader, request: BlockRequest): SessionBlock {
  const { audience, command, room, listener, isBriefed } = request;
  const maxBytes = Math.min(room, limitOf(session, audience));
  if (maxBytes <= 0) return { ...NO_BLOCK, maxBytes: 0, filed: [] };
  const log = saidLog(session);
  const key = listener && audience === 'implementer' ? conversationKey(listener) : undefined;
  const own = key === undefined ? [] : log.entriesOf(key);
  const keptSince = key === undefined ? undefined : keptSinceOf(log, own, request);
  const isWanted: Filter = ({ conversation, at }) => conversation !== key || keptSince === undefined || at < keptSince;
  const { sentences, filed, unranked } = standingSentences(session, log, {
    room: maxBytes,
    listener,
    isBriefed,
    isWanted,
  });
  const open = request.isAnswering ? own.findLast(({ typed }) => typed > 0)?.number : undefined;
  const block = composeBlock(sentences, { maxBytes, command, rulesOnly: audience === 'subagent', open, unranked });
  return { ...block, maxBytes, keptSince, filed };
}
