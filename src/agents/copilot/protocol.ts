import path from 'node:path';
import { asOurs, isOurs, readCommon } from '../commonProtocol';
import { homeOf, type Environment } from '../environment';
import { objectOf, parsePayload, textOf, type Payload } from '../payload';
import type { HookEvent, Protocol, Reply } from '../protocol';
import { transcriptLines } from '../transcript';
import { isPreapproved } from './approval';
import { planCarrier, takeOutOfPlan } from './plan';
import { resultOf, toolOf } from './tools';

export const copilotHome = (env: Environment): string => textOf(env.COPILOT_HOME) ?? path.join(homeOf(env), '.copilot');

/** Not PermissionRequest, which fires also when nobody is asked. */
const EVENTS: Protocol['events'] = {
  SessionStart: 'start',
  UserPromptSubmit: 'prompt',
  PreToolUse: 'before-tool',
  PostToolUse: 'after-tool',
  PostToolUseFailure: 'after-tool',
  PreCompact: 'before-compaction',
  SubagentStart: 'subagent-start',
  SubagentStop: 'subagent-stop',
  Notification: 'notice',
  Stop: 'stop',
  SessionEnd: 'end',
};

/** Two events come in camel case, one of them with no name. A subagent has an id of its own. */
const inCommonForm = (payload: Payload): Payload => ({
  ...payload,
  hook_event_name: payload.hook_event_name ?? payload.hookEventName ?? (payload.agentName ? 'SubagentStart' : ''),
  session_id: payload.parent_agent_id ?? payload.session_id ?? payload.sessionId,
  transcript_path: payload.transcript_path ?? payload.transcriptPath,
});

/** Of the CLI's runtime, which writes each of the model's replies there before it runs that reply's tools. */
export const transcriptOf = (id: string, env: Environment): string =>
  path.join(copilotHome(env), 'session-state', path.basename(id), 'events.jsonl');

function lastReplyIn(transcript: string | undefined): Payload {
  const line = transcriptLines(transcript, 'last').findLast((text) => text.includes('"type":"assistant.message"'));
  return objectOf(parsePayload(line).data);
}

function read(given: Payload): HookEvent | undefined {
  const payload = inCommonForm(given);
  const event = 'timestamp' in payload ? readCommon(EVENTS, payload) : undefined;
  // A subagent's task and its last word come as a prompt and a stop as well.
  if (!event || (event.subagent && (event.kind === 'prompt' || event.kind === 'stop'))) return undefined;
  const replyId = () => textOf(lastReplyIn(transcriptOf(event.conversation, process.env)).messageId);
  return {
    ...event,
    kind: payload.notification_type === 'permission_prompt' ? 'approval' : event.kind,
    source: event.source === 'new' ? 'startup' : event.source,
    prompt: isOurs(event.prompt) ? undefined : event.prompt,
    tool: toolOf(payload),
    result: () => resultOf(payload),
    lastMessage: () => textOf(lastReplyIn(event.transcript).content),
    ...(!event.subagent && { replyId, sharesReplyWith: (id: string) => id === replyId() }),
    owesBriefing: event.kind === 'before-compaction',
    carry: payload.trigger === 'auto' && !event.subagent ? planCarrier(event.transcript) : undefined,
  };
}

/** The CLI's runtime reads the top level, and VS Code's Local harness `hookSpecificOutput`. Each reads only one. */
function write({ kind, name: hookEventName }: HookEvent, reply: Reply): object {
  const fields =
    'context' in reply
      ? { additionalContext: reply.context || undefined, permissionDecision: reply.approves && 'allow' }
      : kind === 'before-tool'
        ? { permissionDecision: 'deny', permissionDecisionReason: reply.block }
        : { decision: 'block', reason: asOurs(reply.block) };
  return { ...fields, hookSpecificOutput: { hookEventName, ...fields } };
}

export const copilotProtocol: Protocol = {
  name: 'copilot',
  events: EVENTS,
  read,
  // Gemini CLI's payloads have a time too, and these events.
  isOwn: (payload) =>
    'timestamp' in payload &&
    ('initial_prompt' in payload || 'sessionId' in payload || /^(?:user_exit|complete)$/.test(String(payload.reason))),
  hookVariable: 'COPILOT_PROJECT_DIR',
  isPreapproved,
  tidy: (event, env) => takeOutOfPlan(transcriptOf(event.conversation, env)),
  userHooksFile: (env) => path.join(copilotHome(env), 'hooks', 'carryover.json'),
  write,
};
