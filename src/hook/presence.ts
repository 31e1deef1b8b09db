import type { HookEvent } from '../agents/protocol';
import { closingQuestion } from '../core/closingQuestion';
import { maskSecrets } from '../core/secrets';
import { shorten } from '../core/text';
import type { Presence } from '../store/state/conversations';
import { STATE } from '../store/state/files';
import { callingProgram } from '../store/state/processes';
import type { HookCall } from './call';

/** Each write wakes the editor's watcher, so one that only moves the time on is made no oftener than this. */
const HEARTBEAT_MS = 30_000;

const QUESTION_BYTES = 2000;

function waitingAfter({ kind, tool, subagent }: HookEvent, before: Presence['waiting']): Presence['waiting'] {
  if (tool?.asks && kind !== 'after-tool') return 'answer';
  if (kind === 'approval') return 'approval';
  if (kind === 'stop') return 'reply';
  // A subagent in the background works on while its conversation waits.
  return kind === 'notice' || (subagent && before === 'reply') ? before : undefined;
}

const kept = (text: string | undefined): string | undefined =>
  text ? shorten(maskSecrets(text), QUESTION_BYTES) : undefined;

/** The words that go with a wait that this event begins. */
function wordsOfWait(event: HookEvent, known: Presence | undefined): Partial<Presence> {
  const { kind, tool, stopWasBlocked } = event;
  if (kind === 'stop') {
    // An agent that was kept from stopping, to record something, seldom asks its question again.
    const earlier = stopWasBlocked ? known?.closingQuestion : undefined;
    return { closingQuestion: kept(closingQuestion(event.lastMessage?.() ?? '')) ?? earlier };
  }
  const waitingSince = Date.now();
  if (tool?.asks && kind !== 'after-tool')
    return { waitingSince, asks: kept(tool.question) ?? (known?.waiting === 'answer' ? known.asks : undefined) };
  if (kind !== 'approval') return {};
  const files = tool?.writes?.map(({ path }) => path) ?? tool?.reads ?? [];
  return { waitingSince, asks: kept(tool?.command ?? [tool?.name, ...files].join(' ')) };
}

/** Notes that the conversation is alive, and what it is waiting for. */
export function notePresence({ event, caller, workspace, cwd }: HookCall, more: Partial<Presence> = {}): void {
  const now = Date.now();
  const known = STATE.presence(workspace, caller).read();
  const [waiting, ended] = [waitingAfter(event, known?.waiting), event.kind === 'end'];
  const isNew = !known || event.kind === 'start' || (known.ended === true && !ended);
  const isFresh = now - (known?.events?.[event.name] ?? 0) < HEARTBEAT_MS;
  // A compaction drops the question of which session to use, too.
  const news = { ...wordsOfWait(event, known), ...(event.owesBriefing && { asked: undefined }), ...more };
  if (!isNew && !ended && isFresh && waiting === known.waiting && Object.keys(news).length === 0) return;
  const program = isNew ? callingProgram() : known.process;
  STATE.presence(workspace, caller).write({
    ...known,
    agent: caller.agent,
    id: caller.id,
    cwd: isNew ? cwd : known.cwd,
    transcript: event.subagent ? known?.transcript : event.transcript,
    process: program && { pid: program.pid, started: program.started },
    startedAt: known?.startedAt ?? now,
    seenAt: now,
    ended,
    waiting,
    events: { ...known?.events, [event.name]: now },
    ...news,
  });
}
