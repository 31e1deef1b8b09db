import { findAction } from '../../src/actions';
import { runAction } from '../../src/actions/run';
import { userPath } from '../../src/agents/environment';
import { PROTOCOLS } from '../../src/agents/protocols';
import { handle } from '../../src/hook/handle';
import { readerOf } from '../../src/session/reader';
import { requireSession } from '../../src/store/sessions';
import { PERSON } from '../../src/store/state/conversations';
import { findWorkspace } from '../../src/store/workspace';
import { createProject } from './cli.js';

/** Its history is kept in the project's scratch HOME. */
export const workspaceOf = ({ root, env }) => findWorkspace(root, { userDir: userPath(env) });

/** A scratch project with the session `login`, whose actions and hooks run in the test's own process, with no build. */
export async function projectInProcess(files, options) {
  const project = createProject(files, options);
  const { root: cwd, env } = project;
  /** Runs an action by its name and input, and gives its output. */
  const act = (name, input = {}, { caller = PERSON, sessionId = 'login' } = {}) =>
    runAction(findAction(name), input, {
      workspace: workspaceOf(project),
      caller,
      sessionId: sessionId ?? undefined,
      cwd,
      env,
      host: {},
    });
  await act('session new', { id: 'login', goal: 'Move login to JWT' });
  return { ...project, act, reader: (id = 'login') => readerOf(requireSession(workspaceOf(project), id)) };
}

/**
 * Plays one conversation's side of the hook, with payloads shaped like Claude Code's. Each event gives `{ context }`,
 * `{ block }`, or `{}` for silence. A fault that the hook would log fails the test, unless `onFault` takes it.
 */
export function conversationInProcess(project, { agent = 'claude', id = 'c1', session = 'login', onFault } = {}) {
  const caller = { kind: 'conversation', agent, id };
  const env = { ...project.env, ...(session && { CARRYOVER_SESSION: session }) };
  const protocol = PROTOCOLS.find(({ name }) => name === agent);
  async function send(name, fields = {}) {
    const cwd = project.root;
    const event = protocol.read({ hook_event_name: name, session_id: id, cwd, ...fields });
    const faults = [];
    let reply = {};
    const workspace = { ...workspaceOf(project), neverWaits: true };
    const report = onFault ?? ((error) => faults.push(error));
    await handle({ event, caller, workspace, cwd, env, send: (sent) => (reply = sent), report });
    if (faults.length > 0) throw faults[0];
    return reply;
  }
  return {
    caller,
    send,
    start: (source = 'startup') => send('SessionStart', { source }),
    prompt: (prompt) => send('UserPromptSubmit', { prompt }),
    before: (tool, fields) => send('PreToolUse', { ...tool, ...fields }),
    after: (tool, fields) => send('PostToolUse', { ...tool, tool_response: {}, ...fields }),
    stop: (fields) => send('Stop', fields),
    /** Runs an action as the agent's shell would. */
    act: (name, input) => project.act(name, input, { caller, sessionId: session }),
  };
}
