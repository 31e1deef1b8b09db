import path from 'node:path';
import type { ToolResult } from '../../core/tools/call';
import { removal } from '../../core/tools/patch';
import { asOurs, isOurs, readCommon } from '../commonProtocol';
import { homeOf, type Environment } from '../environment';
import { objectOf, parsePayload, textOf, type Payload } from '../payload';
import type { HookEvent, Protocol, Reply } from '../protocol';
import { reading, readTool, replacing, running, writing, type ToolTable } from '../tools';

export const cursorHome = (env: Environment): string => path.join(homeOf(env), '.cursor');

/** Not subagentStart, whose reply cannot carry a briefing. */
const EVENTS: Protocol['events'] = {
  sessionStart: 'start',
  beforeSubmitPrompt: 'prompt',
  preToolUse: 'before-tool',
  postToolUse: 'after-tool',
  postToolUseFailure: 'after-tool',
  preCompact: 'before-compaction',
  stop: 'stop',
  sessionEnd: 'end',
};

const TAKES_CONTEXT = ['sessionStart', 'postToolUse'];

/** Its reference spells out the input of Shell alone. Both spellings of the others are in use. */
const fileOf = (input: Payload): unknown => input.file_path ?? input.path;
const edit = (input: Payload) => replacing(fileOf(input), input.old_string, input.new_string);

const TOOLS: ToolTable = {
  Shell: (input) => running(input.command, { folder: input.working_directory ?? input.cwd }),
  Read: (input) => reading(fileOf(input)),
  Grep: (input) => ({ searches: textOf(fileOf(input)) }),
  Write: (input) => ('new_string' in input ? edit(input) : writing(fileOf(input), input.content ?? input.contents)),
  StrReplace: edit,
  Delete: (input) => ({ writes: [textOf(fileOf(input)) ?? []].flat().map((file) => removal(file, 'deleted')) }),
};

function resultOf(payload: Payload): ToolResult {
  if (payload.hook_event_name === 'postToolUseFailure') {
    const hasFailed = payload.failure_type === 'error' && payload.is_interrupt !== true;
    return { exitCode: hasFailed ? 1 : undefined, output: textOf(payload.error_message) ?? '' };
  }
  const { exitCode, output, stdout, stderr } = parsePayload(textOf(payload.tool_output));
  return {
    exitCode: payload.tool_name !== 'Shell' ? 0 : typeof exitCode === 'number' ? exitCode : undefined,
    output: [output, stdout, stderr].flatMap((text) => textOf(text) ?? []).join('\n'),
  };
}

/** On Windows a root is written `/c:/repo`. */
const rootOf = ({ workspace_roots: roots }: Payload): string | undefined =>
  Array.isArray(roots) ? textOf(roots[0])?.replace(/^\/(?=[a-z]:)/i, '') : undefined;

function read(payload: Payload): HookEvent | undefined {
  const event = readCommon(EVENTS, { ...payload, session_id: payload.conversation_id });
  if (!event) return undefined;
  const { tool_name: name, tool_use_id: id, tool_input: input } = payload;
  return {
    ...event,
    cwd: event.cwd ?? rootOf(payload),
    source: event.kind === 'start' ? 'startup' : undefined,
    prompt: isOurs(event.prompt) ? undefined : event.prompt,
    tool: readTool(TOOLS, { name, id, input: objectOf(input), response: {} }),
    result: () => resultOf(payload),
    // A turn that the person broke off is not to be continued either.
    stopWasBlocked: Number(payload.loop_count) > 0 || (payload.status ?? 'completed') !== 'completed',
    dropsContext: !TAKES_CONTEXT.includes(event.name),
    owesBriefing: event.kind === 'before-compaction',
    catchesUp: event.kind === 'after-tool',
    unattended: payload.is_background_agent === true,
  };
}

function write({ kind }: HookEvent, reply: Reply): object {
  if ('context' in reply) return { additional_context: reply.context };
  if (kind === 'stop') return { followup_message: asOurs(reply.block) };
  return { permission: 'deny', agent_message: reply.block, user_message: reply.block };
}

export const cursorProtocol: Protocol = {
  name: 'cursor',
  events: EVENTS,
  read,
  isOwn: (payload) => 'cursor_version' in payload,
  hookVariable: 'CURSOR_PROJECT_DIR',
  userHooksFile: (env) => path.join(cursorHome(env), 'hooks.json'),
  write,
};
