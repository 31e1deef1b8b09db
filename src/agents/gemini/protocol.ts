import path from 'node:path';
import { shortHash } from '../../core/text';
import type { Answer, ToolCall, ToolResult } from '../../core/tools/call';
import { asOurs, isOurs, readCommon } from '../commonProtocol';
import { homeOf, type Environment } from '../environment';
import { objectOf, objectsOf, parsePayload, textOf, type Payload } from '../payload';
import type { HookEvent, Protocol, Reply } from '../protocol';
import { asking, reading, readTool, replacing, running, todoOf, writing, type ToolTable } from '../tools';
import { transcriptLines } from '../transcript';

export const geminiHome = (env: Environment): string =>
  path.join(textOf(env.GEMINI_CLI_HOME) ?? homeOf(env), '.gemini');

/** Not PreCompress, which fires before every request whether or not a compaction follows. */
const EVENTS: Protocol['events'] = {
  SessionStart: 'start',
  BeforeAgent: 'prompt',
  BeforeModel: 'before-request',
  BeforeTool: 'before-tool',
  AfterTool: 'after-tool',
  Notification: 'approval',
  AfterAgent: 'stop',
  SessionEnd: 'end',
};

/** What Gemini CLI has the model answer to the summary that replaces the history. */
const AFTER_SUMMARY = 'Got it. Thanks for the additional context!';

function outputOf({ llmContent: content }: Payload): string {
  const text =
    textOf(content) ??
    objectsOf(content)
      .map((part) => textOf(part.text) ?? '')
      .join('');
  return text.replace(/^<untrusted_context>\n|\n<\/untrusted_context>$/g, '');
}

function answersOf({ questions }: Payload, response: Payload): Answer[] {
  const given = objectOf(parsePayload(outputOf(response)).answers);
  return objectsOf(questions).flatMap(({ question }, index) => {
    const answer = textOf(given[index]);
    return answer && typeof question === 'string' ? [{ question, answer }] : [];
  });
}

const TOOLS: ToolTable = {
  run_shell_command: (input) => running(input.command, { folder: input.dir_path }),
  read_file: (input) => reading(input.file_path),
  grep_search: (input) => ({ searches: textOf(input.dir_path) }),
  write_file: (input) => writing(input.file_path, input.content),
  replace: (input) => replacing(input.file_path, input.old_string, input.new_string),
  write_todos: ({ todos }) => ({
    todos: { whole: true, items: objectsOf(todos).map(({ description, status }) => todoOf(description, status)) },
  }),
  ask_user: (input, response) => ({ ...asking(input), answers: answersOf(input, response) }),
};

function toolOf(payload: Payload): ToolCall | undefined {
  // A question's form is announced like a request for approval.
  if (objectOf(payload.details).type === 'ask_user') return { name: 'ask_user', asks: true };
  const { tool_name: name, tool_input: input, tool_response: response } = payload;
  return readTool(TOOLS, { name, input: objectOf(input), response: objectOf(response) });
}

/** The exit code is a line near the end of the output, and is left out when it is 0. */
function resultOf(payload: Payload): ToolResult {
  const response = objectOf(payload.tool_response);
  const text = outputOf(response);
  if (payload.tool_name !== 'run_shell_command') return { exitCode: response.error ? 1 : 0, output: text };
  const ending =
    /(?:\n(?:Exit Code|Signal|Background PIDs|Process Group PGID): .*)+$/.exec(text.slice(-400))?.[0] ?? '';
  const hasEnded = text.startsWith('Output: ') && !ending.includes('\nSignal: ');
  return {
    exitCode: hasEnded ? Number(/Exit Code: (\d+)/.exec(ending)?.[1] ?? 0) : undefined,
    output: text.slice(0, text.length - ending.length).replace(/^Output: /, ''),
  };
}

function approvedPlanOf({ tool_name: tool, tool_response: response }: Payload): string | undefined {
  const shown = tool === 'exit_plan_mode' ? textOf(objectOf(response).returnDisplay) : undefined;
  return textOf(transcriptLines(/^Plan approved: (.+\.md)$/.exec(shown ?? '')?.[1], 'first').join('\n'));
}

function summaryOf({ messages }: Payload): string | undefined {
  const opening = objectsOf(messages).slice(0, 4);
  const answer = opening.findIndex(({ role, content }) => role === 'model' && content === AFTER_SUMMARY);
  return answer > 0 ? shortHash(textOf(opening[answer - 1]?.content) ?? '') : undefined;
}

/** Without a terminal, what the start's hook said stands in front of the first prompt. */
const personsWords = (prompt: string | undefined): string | undefined =>
  isOurs(prompt) ? undefined : prompt?.replace(/^<hook_context>[^<]*<\/hook_context>\s*/, '');

function write({ kind, name: hookEventName, request }: HookEvent, reply: Reply): object {
  if ('block' in reply) return { decision: 'deny', reason: kind === 'stop' ? asOurs(reply.block) : reply.block };
  if (kind !== 'before-request') return { hookSpecificOutput: { hookEventName, additionalContext: reply.context } };
  const messages = [...objectsOf(request?.messages), { role: 'user', content: reply.context }];
  return { hookSpecificOutput: { hookEventName, llm_request: { ...request, messages } } };
}

export const geminiProtocol: Protocol = {
  name: 'gemini',
  events: EVENTS,
  read(payload) {
    const event = readCommon(EVENTS, payload);
    if (!event) return undefined;
    const request = objectOf(payload.llm_request);
    const summary = summaryOf(request);
    return {
      ...event,
      prompt: personsWords(event.prompt),
      source: summary ? 'compact' : event.source,
      tool: toolOf(payload),
      result: () => resultOf(payload),
      lastMessage: () => textOf(payload.prompt_response),
      approvedPlan: () => approvedPlanOf(payload),
      dropsContext: event.kind === 'before-tool' || event.source === 'clear',
      catchesUp: event.kind === 'after-tool',
      request,
      summary,
    };
  },
  isOwn: (payload) => /[\\/]chats[\\/]session-[^\\/]+$/.test(String(payload.transcript_path)),
  userHooksFile: (env) => path.join(geminiHome(env), 'settings.json'),
  write,
};
