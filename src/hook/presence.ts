import type { HookEvent } from '../agents/protocol';
import type { Presence } from '../store/state/conversations';
import { STATE } from '../store/state/files';
import { callingProgram } from '../store/state/processes';
import type { HookCall } from './call';

/** Each write wakes the editor's watcher, so one that only moves the time on is made no oftener than this. */
const HEARTBEAT_MS = 30_000;

function waitingAfter({ kind, tool }: HookEvent, before: Presence['waiting']): Presence['waiting'] {
  if (tool?.asks && kind !== 'after-tool') return 'answer';
  if (kind === 'approval') return 'approval';
  if (kind === 'stop') return 'reply';
  return kind === 'notice' ? before : undefined;
}

/** Notes that the conversation is alive, and what it is waiting for. */
export function notePresence({ event, caller, workspace, cwd }: HookCall, more: Partial<Presence> = {}): void {
  const now = Date.now();
  const known = STATE.presence(workspace, caller).read();
  const [waiting, ended] = [waitingAfter(event, known?.waiting), event.kind === 'end'];
  const isNew = !known || event.kind === 'start' || (known.ended === true && !ended);
  const isFresh = now - (known?.events?.[event.name] ?? 0) < HEARTBEAT_MS;
  if (!isNew && !ended && isFresh && waiting === known.waiting && Object.keys(more).length === 0) return;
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
    ...more,
  });
}
