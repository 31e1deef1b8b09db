import path from 'node:path';
import { shortHash } from '../../core/text';
import type { Answer, ToolCall, ToolResult } from '../../core/tools/call';
import { readCommon, todoOf } from '../commonProtocol';
import { homeOf, type Environment } from '../environment';
import { objectOf, objectsOf, parsePayload, textOf, type Payload } from '../payload';
import type { HookEvent, Protocol, Reply } from '../protocol';
import { shellWord } from '../quoting';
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

function written(file: unknown, added: unknown, removed: unknown, whole: boolean): Partial<ToolCall> {
  const change = { added: textOf(added) ?? '', removed: textOf(removed) ?? '', whole };
  return { writes: typeof file === 'string' ? [{ path: file, ...change }] : [] };
}

/** `dir_path` becomes a `cd`, which the guards follow like any other. */
function commandOf(input: Payload): string | undefined {
  const [command, folder = '.'] = [textOf(input.command), textOf(input.dir_path)];
  return command && folder !== '.' ? `cd ${shellWord(folder)} && ${command}` : command;
}

const TOOLS: Readonly<Record<string, (input: Payload, response: Payload) => Partial<ToolCall>>> = {
  run_shell_command: (input) => ({ command: commandOf(input) }),
  read_file: ({ file_path: file }) => ({ reads: typeof file === 'string' ? [file] : [] }),
  grep_search: (input) => ({ searches: textOf(input.dir_path) }),
  write_file: (input) => written(input.file_path, input.content, '', true),
  replace: (input) => written(input.file_path, input.new_string, input.old_string, false),
  write_todos: ({ todos }) => ({
    todos: { whole: true, items: objectsOf(todos).map(({ description, status }) => todoOf(description, status)) },
  }),
  ask_user: (input, response) => ({ asks: true, answers: answersOf(input, response) }),
};

function toolOf(payload: Payload): ToolCall | undefined {
  // A question's form is announced like a request for approval.
  if (objectOf(payload.details).type === 'ask_user') return { name: 'ask_user', asks: true };
  const name = textOf(payload.tool_name);
  if (!name) return undefined;
  const read = Object.hasOwn(TOOLS, name) ? TOOLS[name] : undefined;
  return { name, ...read?.(objectOf(payload.tool_input), objectOf(payload.tool_response)) };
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

/** The reason for refusing a stop comes back as a prompt, and only this tells it from the person's. */
const OURS = 'Carryover: ';
const asOurs = (reason: string): string => (reason.startsWith(OURS) ? reason : OURS + reason);

/** Without a terminal, what the start's hook said stands in front of the first prompt. */
const personsWords = (prompt: string | undefined): string | undefined =>
  prompt?.startsWith(OURS) ? undefined : prompt?.replace(/^<hook_context>[^<]*<\/hook_context>\s*/, '');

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
      approvedPlan: () => approvedPlanOf(payload),
      dropsContext: event.kind === 'before-tool' || event.source === 'clear',
      catchesUp: event.kind === 'after-tool',
      request,
      summary,
    };
  },
  userHooksFile: (env) => path.join(geminiHome(env), 'settings.json'),
  write,
};
