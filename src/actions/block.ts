import { findAgent } from '../agents/agents';
import type { Briefing } from '../core/briefing/briefing';
import type { Audience } from '../session/briefing/addition';
import { isOutsider } from '../session/said/audience';
import { blockFor, roomAfter } from '../session/said/block';
import { readAttention } from '../store/state/attention';
import type { Caller } from '../store/state/conversations';
import type { Context } from './context';

interface Reading {
  readonly caller: Caller;
  readonly audience: Audience;
  readonly command: string;
}

/** The block that would follow this briefing after a compaction. The person is shown a new conversation's. */
export function blockAfter({ bytes, kinds }: Briefing, { caller, audience, command }: Reading, context: Context) {
  const session = context.session();
  // One conversation is not shown another's view, which may hold words that are for that one alone.
  const reader = [context.caller, caller].find((who) => who.kind === 'conversation');
  const briefed = new Set(kinds.find(({ name }) => name === 'decisions')?.shown);
  const { shown, filed, keptSince, ...block } = blockFor(session, {
    ...{ audience, command, listener: reader },
    room: isOutsider(session, context.caller) ? 0 : roomAfter(session, audience, bytes),
    isBriefed: (id) => briefed.has(id),
    keptBytes: reader && findAgent(reader.agent)?.history?.keptBytes,
    isAnswering: reader && !readAttention(session.workspace, reader).trail.answered,
  });
  return block;
}
