import { textOf, type Payload } from './payload';
import type { HookEvent, Protocol, Reply } from './protocol';

/** The events that Codex and Claude Code both have. */
export const COMMON_EVENTS: Protocol['events'] = {
  SessionStart: 'start',
  UserPromptSubmit: 'prompt',
  PreToolUse: 'before-tool',
  PostToolUse: 'after-tool',
  PermissionRequest: 'approval',
  PreCompact: 'before-compaction',
  PostCompact: 'after-compaction',
  SubagentStart: 'subagent-start',
  SubagentStop: 'subagent-stop',
  Stop: 'stop',
  SessionEnd: 'end',
};

/** The fields that the agents spell alike. */
export function readCommon(events: Protocol['events'], payload: Payload): HookEvent | undefined {
  const name = textOf(payload.hook_event_name) ?? '';
  const kind = Object.hasOwn(events, name) ? events[name] : undefined;
  const conversation = textOf(payload.session_id);
  if (!kind || !conversation || typeof (payload.cwd ?? '') !== 'string') return undefined;
  const subagent = textOf(payload.agent_id);
  return {
    kind,
    name,
    conversation,
    cwd: textOf(payload.cwd),
    transcript: textOf(payload.transcript_path),
    source: textOf(payload.source),
    prompt: textOf(payload.prompt),
    subagent: subagent ? { id: subagent, type: textOf(payload.agent_type) ?? '' } : undefined,
    isPlanning: () => payload.permission_mode === 'plan',
    lastMessage: () => textOf(payload.last_assistant_message),
    stopWasBlocked: payload.stop_hook_active === true,
  };
}

/** No key more than these: Codex lets the tool run when it meets one that it does not know. */
export function writeCommon({ kind, name: hookEventName }: HookEvent, reply: Reply): object {
  if ('context' in reply) return { hookSpecificOutput: { hookEventName, additionalContext: reply.context } };
  if (kind !== 'before-tool') return { decision: 'block', reason: reply.block };
  return { hookSpecificOutput: { hookEventName, permissionDecision: 'deny', permissionDecisionReason: reply.block } };
}

/** Copilot and Cursor run hooks that they find in Claude Code's settings. These fields give them away. */
export const isFromGuest = (payload: Payload): boolean =>
  ['timestamp', 'cursor_version', 'conversation_id', 'hookEventName'].some((field) => field in payload);

/** Most agents send the reason for refusing a stop back as a prompt, and only this tells it from the person's. */
const OURS = 'Carryover: ';
export const isOurs = (prompt: string | undefined): boolean => prompt?.startsWith(OURS) ?? false;
export const asOurs = (reason: string): string => (isOurs(reason) ? reason : OURS + reason);
