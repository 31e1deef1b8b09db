import path from 'node:path';
import type { ToolResult } from '../../core/tools/call';
import { COMMON_EVENTS, isFromGuest, readCommon, writeCommon } from '../commonProtocol';
import { homeOf, type Environment } from '../environment';
import { objectOf, objectsOf, parsePayload, textOf, type Payload } from '../payload';
import type { Protocol } from '../protocol';
import { asking, reading, readTool, replacement, replacing, running, todoOf, writing, type ToolTable } from '../tools';
import { transcriptLines } from '../transcript';

export const claudeHome = (env: Environment): string =>
  textOf(env.CLAUDE_CONFIG_DIR) ?? path.join(homeOf(env), '.claude');

const EVENTS: Protocol['events'] = { ...COMMON_EVENTS, PostToolUseFailure: 'after-tool', Notification: 'notice' };

const TOOLS: ToolTable = {
  Bash: ({ command }) => running(command, { shell: 'sh' }),
  Monitor: ({ command }) => running(command, { shell: 'sh' }),
  PowerShell: ({ command }) => running(command, { shell: 'powershell' }),
  Read: (input) => reading(input.file_path),
  Grep: (input) => ({ searches: textOf(input.path) }),
  Edit: (input) => replacing(input.file_path, input.old_string, input.new_string),
  MultiEdit: ({ file_path: file, edits }) => ({
    writes: objectsOf(edits).flatMap((edit) => replacement(file, edit.old_string, edit.new_string)),
  }),
  NotebookEdit: (input) => replacing(input.notebook_path, '', input.new_source),
  Write: (input) => writing(input.file_path, input.content),
  TodoWrite: ({ todos }) => ({
    todos: { whole: true, items: objectsOf(todos).map(({ content, status }) => todoOf(content, status)) },
  }),
  TaskCreate: ({ subject }, { task }) => ({
    todos: { whole: false, items: [todoOf(subject, 'pending', objectOf(task).id)] },
  }),
  TaskUpdate: ({ subject, status, taskId }) => ({ todos: { whole: false, items: [todoOf(subject, status, taskId)] } }),
  AskUserQuestion: (input, { answers }) => ({
    ...asking(input),
    answers: Object.entries(objectOf(answers)).flatMap(([question, answer]) =>
      typeof answer === 'string' && answer ? [{ question, answer }] : [],
    ),
  }),
};

function resultOf(payload: Payload): ToolResult {
  if (payload.hook_event_name === 'PostToolUseFailure') {
    const error = textOf(payload.error) ?? '';
    const [head = '', code = '1'] = /^Exit code (\d+)\n?/.exec(error) ?? [];
    return { exitCode: payload.is_interrupt === true ? undefined : Number(code), output: error.slice(head.length) };
  }
  const response = objectOf(payload.tool_response);
  const isInBackground = payload.tool_name === 'Monitor' || response.backgroundTaskId !== undefined;
  const unfinished = response.interrupted === true || isInBackground;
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
    const event = isFromGuest(payload) ? undefined : readCommon(EVENTS, payload);
    const { tool_name: name, tool_use_id: id, tool_input: input, tool_response: response } = payload;
    const plan = payload.tool_name === 'ExitPlanMode' ? textOf(objectOf(payload.tool_response).plan) : undefined;
    return (
      event && {
        ...event,
        tool: readTool(TOOLS, { name, id, input: objectOf(input), response: objectOf(response) }),
        result: () => resultOf(payload),
        approvedPlan: () => plan,
        sharesReplyWith: (id) => sharesReply(payload, id),
      }
    );
  },
  isOwn: (payload) => 'prompt_id' in payload || /[\\/]\.claude[\\/]projects[\\/]/.test(String(payload.transcript_path)),
  userHooksFile: (env) => path.join(claudeHome(env), 'settings.json'),
  write: writeCommon,
};
