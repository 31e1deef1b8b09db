import path from 'node:path';
import type { FileWrite, ToolCall, ToolResult } from '../../core/tools/call';
import { COMMON_EVENTS, readCommon, todoOf, writeCommon } from '../commonProtocol';
import { homeOf, type Environment } from '../environment';
import { objectOf, objectsOf, parsePayload, textOf, type Payload } from '../payload';
import type { Protocol } from '../protocol';
import { transcriptLines } from '../transcript';

export const claudeHome = (env: Environment): string =>
  textOf(env.CLAUDE_CONFIG_DIR) ?? path.join(homeOf(env), '.claude');

const EVENTS: Protocol['events'] = { ...COMMON_EVENTS, PostToolUseFailure: 'after-tool', Notification: 'notice' };

const replacement = (path: unknown, edit: Payload): FileWrite[] =>
  typeof path === 'string'
    ? [{ path, added: textOf(edit.new_string) ?? '', removed: textOf(edit.old_string) ?? '' }]
    : [];

const TOOLS: Readonly<Record<string, (input: Payload, response: Payload) => Partial<ToolCall>>> = {
  Bash: (input) => ({ command: textOf(input.command) }),
  Read: ({ file_path: path }) => ({ reads: typeof path === 'string' ? [path] : [] }),
  Grep: (input) => ({ searches: textOf(input.path) }),
  Edit: (input) => ({ writes: replacement(input.file_path, input) }),
  MultiEdit: (input) => ({ writes: objectsOf(input.edits).flatMap((edit) => replacement(input.file_path, edit)) }),
  NotebookEdit: (input) => ({ writes: replacement(input.notebook_path, { new_string: input.new_source }) }),
  Write: (input) => ({
    writes: replacement(input.file_path, { new_string: input.content }).map((write) => ({ ...write, whole: true })),
  }),
  TodoWrite: ({ todos }) => ({
    todos: { whole: true, items: objectsOf(todos).map(({ content, status }) => todoOf(content, status)) },
  }),
  TaskCreate: ({ subject }, { task }) => ({
    todos: { whole: false, items: [todoOf(subject, 'pending', objectOf(task).id)] },
  }),
  TaskUpdate: ({ subject, status, taskId }) => ({ todos: { whole: false, items: [todoOf(subject, status, taskId)] } }),
  AskUserQuestion: (_, { answers }) => ({
    asks: true,
    answers: Object.entries(objectOf(answers)).flatMap(([question, answer]) =>
      typeof answer === 'string' && answer ? [{ question, answer }] : [],
    ),
  }),
};

function toolOf(payload: Payload): ToolCall | undefined {
  const name = textOf(payload.tool_name);
  if (!name) return undefined;
  const read = Object.hasOwn(TOOLS, name) ? TOOLS[name] : undefined;
  return {
    name,
    id: textOf(payload.tool_use_id),
    ...read?.(objectOf(payload.tool_input), objectOf(payload.tool_response)),
  };
}

function resultOf(payload: Payload): ToolResult {
  if (payload.hook_event_name === 'PostToolUseFailure') {
    const error = textOf(payload.error) ?? '';
    const [head = '', code = '1'] = /^Exit code (\d+)\n?/.exec(error) ?? [];
    return { exitCode: payload.is_interrupt === true ? undefined : Number(code), output: error.slice(head.length) };
  }
  const response = objectOf(payload.tool_response);
  const unfinished = response.interrupted === true || response.backgroundTaskId !== undefined;
  const output = [response.stdout, response.stderr].flatMap((text) => textOf(text) ?? []).join('\n');
  return { exitCode: unfinished ? undefined : 0, output };
}

/** Each tool call has a line of the transcript, with the id of the model's message that made it. */
function sharesReply(payload: Payload, otherId: string): boolean {
  const lines = transcriptLines(textOf(payload.transcript_path), 'last');
  const replyOf = (id = ''): string | undefined => {
    const line = lines.findLast((text) => text.includes(`"type":"tool_use","id":"${id}"`));
    return textOf(objectOf(parsePayload(line).message).id);
  };
  const own = payload.tool_use_id === otherId ? undefined : replyOf(textOf(payload.tool_use_id));
  return own !== undefined && own === replyOf(otherId);
}

export const claudeProtocol: Protocol = {
  name: 'claude',
  events: EVENTS,
  read(payload) {
    const event = readCommon(EVENTS, payload);
    const plan = payload.tool_name === 'ExitPlanMode' ? textOf(objectOf(payload.tool_response).plan) : undefined;
    return (
      event && {
        ...event,
        tool: toolOf(payload),
        result: () => resultOf(payload),
        approvedPlan: () => plan,
        sharesReplyWith: (id) => sharesReply(payload, id),
      }
    );
  },
  userHooksFile: (env) => path.join(claudeHome(env), 'settings.json'),
  write: writeCommon,
};
