import fs from 'node:fs';
import path from 'node:path';
import { COPILOT_CACHE } from '../../../../scripts/tools/agents.mjs';
import { encodeChat } from './chat-completions.js';

const CONTEXT_WINDOW = 100_000;
const configFile = (home) => path.join(home, '.copilot', 'config.json');

export const copilot = {
  tokensThatForceCompaction: CONTEXT_WINDOW * 0.85,
  // Its work goes on, with the old history, while the summary is written.
  compactsMeanwhile: true,

  environment: (modelUrl) => ({
    ...COPILOT_CACHE,
    COPILOT_OFFLINE: 'true',
    COPILOT_MODEL: 'scripted',
    COPILOT_PROVIDER_BASE_URL: `${modelUrl}/v1`,
    COPILOT_PROVIDER_API_KEY: 'dummy',
    COPILOT_PROVIDER_MAX_PROMPT_TOKENS: String(CONTEXT_WINDOW),
    COPILOT_PROVIDER_MAX_OUTPUT_TOKENS: '4000',
  }),

  isSeeded: (home) => fs.existsSync(configFile(home)),

  seedHome(home, trustedFolders) {
    fs.mkdirSync(path.dirname(configFile(home)), { recursive: true });
    fs.writeFileSync(configFile(home), JSON.stringify({ trustedFolders }));
  },

  resumeArguments: (id) => [`--resume=${id}`],
  defaultArguments: [],
  headlessArguments: ({ launchArguments, args, prompt }) => ['-p', prompt, ...launchArguments, ...args],

  terminal: { ready: /─\n❯[^]*\n─/, busy: /esc (?:to )?(?:cancel|interrupt)/i, dialogs: [] },

  identify({ pathname, headers, body }) {
    if (!pathname.endsWith('/chat/completions')) return undefined;
    const [, conversationId] = /session-state\/([\da-f-]{36})/.exec(JSON.stringify(body.messages[0])) ?? [];
    const special = { 'conversation-compaction': 'compaction', 'conversation-subagent': 'subagent' };
    return { kind: special[headers['x-interaction-type']] ?? (body.tools?.length ? 'turn' : 'side'), conversationId };
  },

  toolCalls: {
    shell: (command) => [{ name: 'bash', input: { command, description: 'Scripted command' } }],
    read: (file) => [{ name: 'view', input: { path: file } }],
    write: ({ path: file, content }) => [{ name: 'create', input: { path: file, file_text: content } }],
    edit: ({ path: file, from, to }) => [{ name: 'edit', input: { path: file, old_str: from, new_str: to } }],
    mcp: ({ server, tool, args = {} }) => [{ name: `${server}-${tool}`, input: args }],
    tool: ({ name, input }) => [{ name, input }],
    subagent: (prompt) => [
      {
        name: 'task',
        input: { agent_type: 'general-purpose', name: 'helper', description: 'Scripted task', prompt, mode: 'sync' },
      },
    ],
  },

  encode: encodeChat,
};
