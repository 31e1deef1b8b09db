import { encodeChat } from './chat-completions.js';

const CONTEXT_WINDOW = 100_000;

const configFor = (modelUrl) => ({
  model: 'scripted/model',
  enabled_providers: ['scripted'],
  share: 'disabled',
  provider: {
    scripted: {
      npm: '@ai-sdk/openai-compatible',
      options: { baseURL: `${modelUrl}/v1`, apiKey: 'dummy' },
      models: { model: { limit: { context: CONTEXT_WINDOW, output: 4000 } } },
    },
  },
});

export const opencode = {
  tokensThatForceCompaction: CONTEXT_WINDOW - 1000,

  environment: (modelUrl) => ({
    OPENCODE_CONFIG_CONTENT: JSON.stringify(configFor(modelUrl)),
    OPENCODE_DISABLE_AUTOUPDATE: '1',
    OPENCODE_DISABLE_LSP_DOWNLOAD: '1',
    OPENCODE_DISABLE_MODELS_FETCH: '1',
    // It would wait a minute for the package of its plugin types.
    npm_config_offline: 'true',
  }),

  // All its settings are in the environment, and it trusts every folder.
  isSeeded: () => true,
  seedHome() {},

  resumeArguments: (id) => ['--session', id],
  defaultArguments: [],
  // As an argument, the prompt would gain quotes.
  promptOnStdin: true,
  headlessArguments: ({ launchArguments, args }) => ['run', ...launchArguments, ...args],

  terminal: { ready: /ctrl\+p/, busy: /esc (?:to )?interrupt/i, dialogs: [] },

  identify({ pathname, headers, body }) {
    if (!pathname.endsWith('/chat/completions')) return undefined;
    const conversationId = headers['x-session-id'];
    if (body.tools?.length) return { kind: 'x-parent-session-id' in headers ? 'subagent' : 'turn', conversationId };
    const isTitle = JSON.stringify(body.messages[0]).includes('title generator');
    return { kind: isTitle ? 'side' : 'compaction', conversationId };
  },

  toolCalls: {
    shell: (command) => [{ name: 'bash', input: { command, description: 'Scripted command' } }],
    read: (filePath) => [{ name: 'read', input: { filePath } }],
    write: ({ path: filePath, content }) => [{ name: 'write', input: { filePath, content } }],
    edit: ({ path: filePath, from, to }) => [{ name: 'edit', input: { filePath, oldString: from, newString: to } }],
    mcp: ({ server, tool, args = {} }) => [{ name: `${server}_${tool}`, input: args }],
    tool: ({ name, input }) => [{ name, input }],
    subagent: (prompt) => [{ name: 'task', input: { subagent_type: 'general', description: 'Scripted task', prompt } }],
  },

  encode: encodeChat,
};
