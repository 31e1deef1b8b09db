import fs from 'node:fs';
import path from 'node:path';
import { eventStream, jsonResponse, uniqueId } from './wire.js';

const API_KEY = 'dummy';
const CONTEXT_WINDOW = 100_000;

export const claude = {
  tokensThatForceCompaction: CONTEXT_WINDOW - 5_000,

  environment: (modelUrl) => ({
    ANTHROPIC_API_KEY: API_KEY,
    ANTHROPIC_BASE_URL: modelUrl,
    CLAUDE_CODE_AUTO_COMPACT_WINDOW: String(CONTEXT_WINDOW),
    DISABLE_AUTOUPDATER: '1',
  }),

  isSeeded: (home) => readState(home).hasCompletedOnboarding === true,

  seedHome(home, trustedFolders) {
    const state = { projects: {}, ...readState(home), hasCompletedOnboarding: true };
    state.customApiKeyResponses = { approved: [API_KEY], rejected: [] };
    for (const folder of trustedFolders)
      state.projects[folder] = { ...state.projects[folder], hasTrustDialogAccepted: true };
    fs.writeFileSync(stateFile(home), JSON.stringify(state, null, 2));
  },

  resumeArguments: (id) => ['--resume', id],
  defaultArguments: [],

  // The prompt comes first: flags such as --allowedTools swallow the words after them.
  headlessArguments: ({ launchArguments, args, prompt }) => ['--print', prompt, ...launchArguments, ...args],

  terminal: {
    ready: /─\n❯\s[^]*\n─/,
    busy: /esc to interrupt/i,
    dialogs: [],
  },

  identify({ pathname, headers, body }) {
    if (pathname !== '/v1/messages') return undefined;
    const conversationId = headers['x-claude-code-session-id'];
    // Only its prompt tells a compaction from a turn.
    const latest = JSON.stringify(body.messages.slice(-2));
    if (latest.includes('TEXT ONLY') && latest.includes('<summary>')) return { kind: 'compaction', conversationId };
    if ((body.tools ?? []).length === 0) return { kind: 'side', conversationId };
    return { kind: 'x-claude-code-agent-id' in headers ? 'subagent' : 'turn', conversationId };
  },

  toolCalls: {
    shell: (command) => [{ name: 'Bash', input: { command } }],
    read: (file) => [{ name: 'Read', input: { file_path: file } }],
    write: ({ path: file, content }) => [{ name: 'Write', input: { file_path: file, content } }],
    edit: ({ path: file, from, to }) => [
      { name: 'Edit', input: { file_path: file, old_string: from, new_string: to } },
    ],
    mcp: ({ server, tool, args = {} }) => [{ name: `mcp__${server}__${tool}`, input: args }],
    tool: ({ name, input }) => [{ name, input }],
    subagent: (prompt) => [
      {
        name: 'Agent',
        input: { subagent_type: 'general-purpose', description: 'Scripted task', prompt, run_in_background: false },
      },
    ],
  },

  encode({ say, toolCall, tokens }, { body }) {
    const usage = { input_tokens: tokens, output_tokens: 1 };
    const envelope = { type: 'message', id: uniqueId('msg'), role: 'assistant', model: body.model, usage };
    const { empty, whole, delta, stopReason } = toolCall ? toolBlock(toolCall) : textBlock(say);
    if (!body.stream) return jsonResponse({ ...envelope, content: [whole], stop_reason: stopReason });
    return eventStream([
      ['message_start', { message: { ...envelope, content: [] } }],
      ['content_block_start', { index: 0, content_block: empty }],
      ['content_block_delta', { index: 0, delta }],
      ['content_block_stop', { index: 0 }],
      ['message_delta', { delta: { stop_reason: stopReason }, usage }],
      ['message_stop', {}],
    ]);
  },
};

function toolBlock({ name, input }) {
  const empty = { type: 'tool_use', id: uniqueId('toolu'), name, input: {} };
  const delta = { type: 'input_json_delta', partial_json: JSON.stringify(input) };
  return { empty, whole: { ...empty, input }, delta, stopReason: 'tool_use' };
}

function textBlock(text) {
  const empty = { type: 'text', text: '' };
  return { empty, whole: { ...empty, text }, delta: { type: 'text_delta', text }, stopReason: 'end_turn' };
}

function stateFile(home) {
  return path.join(home, '.claude.json');
}

function readState(home) {
  return fs.existsSync(stateFile(home)) ? JSON.parse(fs.readFileSync(stateFile(home), 'utf8')) : {};
}
