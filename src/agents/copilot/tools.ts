import type { Answer, ToolCall, ToolResult } from '../../core/tools/call';
import { readPatch } from '../../core/tools/patch';
import { objectOf, objectsOf, textOf, type Payload } from '../payload';
import { asking, reading, readTool, replacement, replacing, running, todoOf, writing, type ToolTable } from '../tools';

function answersOf({ message, question = message }: Payload, { text }: Payload): Answer[] {
  const answer = /^User (?:responded|selected): (.+)$/s.exec(textOf(text) ?? '')?.[1];
  return answer && typeof question === 'string' ? [{ question, answer }] : [];
}

/** Of the CLI, and of the harness in VS Code that shares its runtime. */
const CLI_TOOLS: ToolTable = {
  Bash: ({ command }) => running(command),
  powershell: ({ command }) => running(command, { shell: 'powershell' }),
  Read: ({ path }) => reading(path),
  Grep: ({ path }) => ({ searches: textOf(path) }),
  Write: (input) => writing(input.path, input.file_text),
  Edit: ({ patch, ...input }) =>
    typeof patch === 'string' ? { writes: readPatch(patch) } : replacing(input.path, input.old_str, input.new_str),
  AskUserQuestion: (input, response) => ({ ...asking(input), answers: answersOf(input, response) }),
};

/** Of VS Code's Local harness. */
const LOCAL_TOOLS: ToolTable = {
  run_in_terminal: ({ command }) => running(command),
  read_file: ({ filePath }) => reading(filePath),
  create_file: ({ filePath, content }) => writing(filePath, content),
  replace_string_in_file: (input) => replacing(input.filePath, input.oldString, input.newString),
  multi_replace_string_in_file: ({ replacements }) => ({
    writes: objectsOf(replacements).flatMap((edit) => replacement(edit.filePath, edit.oldString, edit.newString)),
  }),
  insert_edit_into_file: ({ filePath, code }) => replacing(filePath, '', code),
  edit_notebook_file: ({ filePath, newCode }) => replacing(filePath, '', newCode),
  apply_patch: ({ input }) => ({ writes: readPatch(textOf(input) ?? '') }),
  manage_todo_list: ({ todoList: list }) =>
    Array.isArray(list)
      ? { todos: { whole: true, items: objectsOf(list).map(({ title, status }) => todoOf(title, status)) } }
      : {},
  vscode_askQuestions: asking,
};

const TOOLS = { ...CLI_TOOLS, ...LOCAL_TOOLS };

const outputOf = (payload: Payload): string =>
  textOf(objectOf(payload.tool_result).text_result_for_llm) ?? textOf(payload.tool_response) ?? '';

export const toolOf = (payload: Payload): ToolCall | undefined =>
  readTool(TOOLS, {
    name: payload.tool_name,
    id: payload.tool_use_id,
    // GPT models edit with a patch, which is the whole input.
    input: typeof payload.tool_input === 'string' ? { patch: payload.tool_input } : objectOf(payload.tool_input),
    response: { text: outputOf(payload) },
  });

/** A command that fails counts as a tool's success, with its exit code in the last line. */
export function resultOf(payload: Payload): ToolResult {
  if (payload.hook_event_name === 'PostToolUseFailure') return { exitCode: 1, output: textOf(payload.error) ?? '' };
  const text = outputOf(payload);
  if (objectOf(payload.tool_input).command === undefined) return { exitCode: 0, output: text };
  const [ending = '', code] =
    /\n?(?:<[^<>\n]* with exit code|Command exited with code) (-?\d+)>?\s*$/.exec(text.slice(-200)) ?? [];
  return {
    exitCode: code === undefined ? undefined : Number(code),
    output: text.slice(0, text.length - ending.length),
  };
}
