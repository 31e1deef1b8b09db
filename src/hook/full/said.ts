import { isAttended, requireAgent } from '../../agents/agents';
import { readPast } from '../../agents/history';
import { isPersons } from '../../core/documents/decisions/owner';
import { restatement } from '../../core/said/nudges';
import { blockFor, hasRoomForBlock, rankedSentences } from '../../session/said/block';
import { startLog, wordsOf } from '../../session/said/keep';
import { takeIn } from '../../session/said/move';
import { tryTo } from '../call';
import type { Turn } from '../turn';
import { commandOf } from './briefing';

/** The agent is asked to file the rules when this share of the block's room is left, or after this many more bytes. */
const WARNING = { share: 0.15, leastBytes: 500 };

/** With each briefing: takes in what was said before the hooks could keep it, and notes that the block is due. */
export function beginSaid(turn: Turn): void {
  const { session, call, event, attention, remembered, isolated } = turn;
  const agent = requireAgent(call.caller.agent);
  attention.unattended = event.subagent || isAttended(agent.name, call.env, event) ? undefined : true;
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
    takeIn(session, call.caller, isPresent ? prompts.slice(0, -1) : prompts);
    attention.block = { isDue: true, keptSince: isCompacted ? undefined : wholeSince };
  });
}

export function deliverBlock(turn: Turn): void {
  const { reader: session, call, event, attention, room } = turn;
  const audience = event.subagent ? 'subagent' : 'implementer';
  if (!hasRoomForBlock(session, audience, room)) return;
  const reader = {
    ...call.caller,
    wholeSince: attention.block?.keptSince,
    keptBytes: requireAgent(call.caller.agent).history?.keptBytes,
  };
  const block = blockFor(session, { audience, command: commandOf(turn), room, ...(!event.subagent && { reader }) });
  if (block.text) turn.say(block.text);
  // Text added to a request does not stay in the history.
  if (!turn.canSay) return;
  attention.block = {
    keptSince: block.keptSince ?? new Date().toISOString(),
    heard: block.leftOut > 0 ? block.shown.join(' ') : undefined,
    spare:
      block.maxBytes > 0 ? Math.max(block.maxBytes * (1 - WARNING.share) - block.bytes, WARNING.leastBytes) : undefined,
  };
}

export function restateRules(turn: Turn): void {
  const { reader: session } = turn;
  const decisions = session
    .decisions()
    .records.filter((decision) => decision.status === 'active' && isPersons(decision));
  const sentences = session.workspace.settings.saidBytes > 0 ? rankedSentences(session) : [];
  const text = restatement(decisions.map(({ title }) => title).reverse(), sentences);
  if (text) turn.say(text);
}
