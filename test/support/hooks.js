import { expect } from 'vitest';
import { createProject } from './cli.js';

const ID_VARIABLES = {
  claude: (id) => ({ CLAUDE_CODE_SESSION_ID: id }),
  codex: (id) => ({ CODEX_SESSION_ID: id, CODEX_THREAD_ID: id }),
};

/** A project with the session `login`, and any commands run in it by the person. */
export function projectWithSession(commands = [], options = {}) {
  const project = createProject(options.files, options);
  project.ok('session', 'new', 'login', '--goal', 'Move login to JWT');
  for (const command of commands) project.ok(...command);
  return project;
}

/**
 * Plays one conversation's side of the hook, with payloads shaped like the agent's.
 * Each event gives `{ context }`, `{ block }`, or `{}` for silence.
 */
export function conversation(
  project,
  { agent = 'claude', id = 'c1', session = 'login', cwd = project.root, env } = {},
) {
  const variables = { ...(session && { CARRYOVER_SESSION: session }), ...env };
  function send(name, fields = {}, flags = []) {
    const input = JSON.stringify({ hook_event_name: name, session_id: id, cwd, ...fields });
    const { code, stdout, stderr } = project.run('hook', agent, ...flags, { input, env: variables });
    expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
    const { hookSpecificOutput: specific, reason } = JSON.parse(stdout || '{}');
    const block = reason ?? specific?.permissionDecisionReason;
    return block ? { block } : specific ? { context: specific.additionalContext } : {};
  }
  const before = (tool, fields) => send('PreToolUse', { ...tool, ...fields });
  const after = (tool, fields) => send('PostToolUse', { ...tool, tool_response: {}, ...fields });
  return {
    send,
    before,
    after,
    start: (source = 'startup') => send('SessionStart', { source }),
    prompt: (prompt) => send('UserPromptSubmit', { prompt }),
    stop: (fields) => send('Stop', fields),
    /** A whole tool call that is not stopped. `effect` does what the tool would. */
    use(tool, effect = () => {}) {
      const first = before(tool);
      expect(first.block).toBeUndefined();
      effect();
      return [first.context, after(tool).context].filter(Boolean).join('\n');
    },
    /** Runs `carryover` as the agent's shell would. */
    run: (...words) => project.ok(...words, { cwd, env: { ...variables, ...ID_VARIABLES[agent](id) } }),
  };
}

export const shell = (command) => ({ tool_name: 'Bash', tool_input: { command } });
export const read = (file) => ({ tool_name: 'Read', tool_input: { file_path: file } });
export const write = (file, content) => ({ tool_name: 'Write', tool_input: { file_path: file, content } });
export const edit = (file, from, to) => ({
  tool_name: 'Edit',
  tool_input: { file_path: file, old_string: from, new_string: to },
});
