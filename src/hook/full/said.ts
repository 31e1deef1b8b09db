import { isAttended, requireAgent } from '../../agents/agents';
import { readPast } from '../../agents/history';
import { keyOf } from '../../core/briefing/keys';
import { isPersons } from '../../core/documents/decisions/owner';
import { nudgeLine, type Nudge } from '../../core/said/nudges';
import { RESTATED_BYTES, restatement } from '../../core/said/restatement';
import { loadMemory } from '../../session/memory/file';
import { blockFor, hasRoomForBlock } from '../../session/said/block';
import { saidLog, startLog, wordsOf } from '../../session/said/keep';
import { promptsWhileUnbound, takeIn } from '../../session/said/move';
import { standingSentences } from '../../session/said/standing';
import { STATE } from '../../store/state/files';
import { appendJournal } from '../../store/state/journal';
import { tryTo, type HookCall } from '../call';
import type { Turn } from '../turn';
import { commandOf } from './briefing';

/** The agent is asked to file the rules when this share of the block's room is left, or after this many more bytes. */
const WARNING = { share: 0.15, leastBytes: 500 };

/** The prompt of a conversation that has yet to be given a session waits in its journal. */
export function keepUnbound({ event, workspace, caller, env }: HookCall): void {
  const text = event.subagent ? '' : wordsOf(event.prompt ?? '');
  if (!text || STATE.binding(workspace, caller).read()) return;
  if (isAttended(caller.agent, env, event)) appendJournal(workspace, caller, { type: 'request', text });
}

/** With each briefing: takes in what was said before the hooks could keep it, and notes that the block is due. */
export function beginSaid(turn: Turn): void {
  const { session, call, event, attention, remembered, isolated } = turn;
  const agent = requireAgent(call.caller.agent);
  attention.block = isolated ? undefined : { isDue: true };
  attention.sinceRules = undefined;
  if (isolated || event.subagent) return;
  tryTo(call, () => startLog(session));
  const isCompacted =
    event.source === 'compact' || event.summary !== undefined || attention.compaction?.briefed === false;
  if (attention.unattended || (isCompacted && remembered.session === session.id)) return;
  tryTo(call, () => {
    const { prompts, wholeSince } = readPast(event.transcript, agent.history);
    // The prompt of this very event is kept once the reply is out.
    const isPresent = event.prompt !== undefined && wordsOf(prompts.at(-1)?.text ?? '') === turn.typed;
    takeIn(session, call.caller, isPresent ? prompts.slice(0, -1) : prompts, event.source === 'fork');
    if (remembered.session === undefined)
      takeIn(session, call.caller, promptsWhileUnbound(call.workspace, call.caller));
    attention.block = { isDue: true, keptSince: isCompacted ? undefined : wholeSince };
  });
}

export function deliverBlock(turn: Turn): void {
  const { reader: session, call, event, attention, room } = turn;
  const audience = event.subagent ? 'subagent' : 'implementer';
  if (!hasRoomForBlock(session, audience, room)) return;
  const block = blockFor(session, {
    ...{ audience, room, command: commandOf(turn), listener: call.caller },
    isBriefed: (id) => attention.marks.includes(keyOf('decision', id)),
    wholeSince: attention.block?.keptSince,
    isAnswering: event.kind !== 'prompt' && !attention.trail.answered,
    keptBytes: requireAgent(call.caller.agent).history?.keptBytes,
  });
  if (block.text) turn.say(block.text);
  // Text added to a request does not stay in the history.
  if (!turn.canSay) return;
  attention.block = {
    keptSince: block.keptSince ?? new Date().toISOString(),
    heard: block.leftOut > 0 ? [...block.shown, ...block.filed].join(' ') : undefined,
    spare:
      block.maxBytes > 0 ? Math.max(block.maxBytes * (1 - WARNING.share) - block.bytes, WARNING.leastBytes) : undefined,
  };
}

export const askToRemember = (turn: Turn, nudge: Nudge): void => turn.say(nudgeLine(nudge, commandOf(turn)));

export function restateRules(turn: Turn): void {
  const { reader: session, call } = turn;
  const ruled = session.decisions().records.filter((decision) => decision.status === 'active' && isPersons(decision));
  const lessons = loadMemory(call.workspace).records.filter(({ status }) => status === 'approved');
  // Those with a quote were said as rules, where the others may be choices of design.
  const filed = [...lessons, ...ruled.filter(({ quote }) => !quote), ...ruled.filter(({ quote }) => quote)];
  const reading = { room: RESTATED_BYTES, listener: call.caller, isBriefed: () => true };
  const said = call.workspace.settings.saidBytes > 0 && standingSentences(session, saidLog(session), reading).sentences;
  const text = restatement([...new Set(filed.map(({ title }) => title).reverse())], said || []);
  if (text) turn.say(text);
}
