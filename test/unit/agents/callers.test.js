import { describe, expect, test } from 'vitest';
import { callerIn } from '../../../src/agents/agents';
import { isForeignCall } from '../../../src/agents/foreign';
import { PROTOCOLS } from '../../../src/agents/protocols';
import { callerOf } from '../../../src/mcp/caller';
import { findWorkspace } from '../../../src/store/workspace';
import { createProject } from '../../support/cli.js';

const start = { hook_event_name: 'SessionStart', session_id: 's1', source: 'startup' };
const timestamp = '2026-01-02T03:04:05.000Z';
const STARTS = {
  claude: { ...start, transcript_path: String.raw`C:\Users\a\.claude\projects\C--repo\s1.jsonl` },
  codex: { ...start, transcript_path: '/a/.codex/sessions/2026/01/02/rollout-2026-01-02-s1.jsonl' },
  gemini: { ...start, timestamp, transcript_path: '/a/.gemini/tmp/repo/chats/session-2026-s1.jsonl' },
  copilot: { ...start, timestamp, source: 'new', initial_prompt: 'Hi' },
  cursor: { ...start, hook_event_name: 'sessionStart', conversation_id: 's1', cursor_version: '3.0' },
};

const heardBy = (payload, env = {}) =>
  PROTOCOLS.filter((protocol) => !isForeignCall(protocol, payload, env) && protocol.read(payload)).map(
    ({ name }) => name,
  );

describe('a hook call', () => {
  test.each(Object.keys(STARTS))('from %s is heard through its own line alone', (agent) => {
    expect(heardBy(STARTS[agent])).toEqual([agent]);
  });

  test("from Copilot's tools is not Claude Code's, though the fields are", () => {
    expect(heardBy({ hook_event_name: 'PreToolUse', session_id: 's1', timestamp, tool_name: 'Bash' })).toEqual([
      'copilot',
    ]);
  });

  test.each(['COPILOT_PROJECT_DIR', 'CURSOR_PROJECT_DIR', 'DEVIN_PROJECT_DIR', 'GROK_HOOK_EVENT'])(
    "with %s set is not Claude Code's, whatever its payload",
    (name) => expect(heardBy(STARTS.claude, { [name]: 'x' })).toEqual([]),
  );

  test("from Claude Code that was started in Copilot's shell is Claude Code's", () => {
    expect(heardBy(STARTS.claude, { COPILOT_CLI: '1', COPILOT_AGENT_SESSION_ID: 'x' })).toEqual(['claude']);
  });
});

test.each([
  [{}, undefined],
  [{ CLAUDECODE: '1', CURSOR_TRACE_ID: 'x' }, undefined],
  [{ CARRYOVER_SESSION: 'login', CODEX_SESSION_ID: 'login' }, undefined],
  [{ CODEX_THREAD_ID: 't1' }, 'codex'],
  [{ COPILOT_AGENT_SESSION_ID: 's1' }, 'copilot'],
  [{ COPILOT_CLI: '1' }, 'copilot'],
  [{ AI_AGENT: 'github_copilot_vscode_agent' }, 'copilot'],
  [{ OPENCODE: '1' }, 'opencode'],
  [{ CURSOR_AGENT: '1' }, 'cursor'],
  [{ GEMINI_CLI: '1' }, 'gemini'],
  [{ QWEN_CODE: '1' }, 'other'],
  [{ AI_AGENT: 'anything' }, 'other'],
])('a command with the variables %j is run by the agent %s', (env, agent) => {
  expect(callerIn(env, findWorkspace(createProject().root)).agent).toBe(agent);
});

test("each of VS Code's chats is a conversation of its own over MCP", () => {
  const client = { name: 'Visual Studio Code', meta: { 'vscode.conversationId': 'chat-2' } };
  expect(callerOf(client, findWorkspace(createProject().root), {})).toMatchObject({ agent: 'copilot', id: 'chat-2' });
});
