import fs from 'node:fs';
import path from 'node:path';
import { jsonResponse } from './wire.js';

const CONTEXT_WINDOW = 1_048_576;

export const gemini = {
  // It compacts only what came before the latest prompt, so this works from a conversation's second prompt on.
  tokensThatForceCompaction: CONTEXT_WINDOW * 0.75,

  environment: (modelUrl) => ({
    GEMINI_API_KEY: 'dummy',
    GOOGLE_GEMINI_BASE_URL: modelUrl,
    // It would start itself a second time, only to get a larger heap.
    GEMINI_CLI_NO_RELAUNCH: 'true',
  }),

  isSeeded: (home) => read(home, 'settings.json').security?.auth !== undefined,

  seedHome(home, trustedFolders) {
    merge(home, 'settings.json', {
      security: { auth: { selectedType: 'gemini-api-key' } },
      privacy: { usageStatisticsEnabled: false },
      general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
      model: { name: 'gemini-2.5-pro' },
    });
    merge(home, 'trustedFolders.json', Object.fromEntries(trustedFolders.map((folder) => [folder, 'TRUST_FOLDER'])));
  },

  resumeArguments: (id) => ['--resume', id],
  defaultArguments: [],

  headlessArguments: ({ launchArguments, args, prompt }) => ['--prompt', prompt, ...launchArguments, ...args],

  terminal: {
    ready: /^\s*[>*] /m,
    busy: /esc to cancel|Executing Hook|Initializing/i,
    dialogs: [],
  },

  // No request names its conversation.
  identify({ pathname, body }) {
    if (pathname.endsWith(':streamGenerateContent')) return { kind: 'turn' };
    if (!pathname.endsWith(':generateContent')) return undefined;
    return { kind: JSON.stringify(body.contents.at(-1)).includes('<state_snapshot>') ? 'compaction' : 'side' };
  },

  toolCalls: {
    shell: (command) => [{ name: 'run_shell_command', args: { command } }],
    read: (file) => [{ name: 'read_file', args: { file_path: file } }],
    write: ({ path: file, content }) => [{ name: 'write_file', args: { file_path: file, content } }],
    edit: ({ path: file, from, to }) => [
      { name: 'replace', args: { file_path: file, instruction: 'Replace it.', old_string: from, new_string: to } },
    ],
    mcp: ({ server, tool, args = {} }) => [{ name: `mcp_${server}_${tool}`, args }],
    tool: ({ name, input }) => [{ name, args: input }],
  },

  encode({ say, toolCall, tokens }, { kind }) {
    const content = { role: 'model', parts: [toolCall ? { functionCall: toolCall } : { text: say }] };
    const reply = {
      candidates: [{ content, finishReason: 'STOP' }],
      usageMetadata: { promptTokenCount: tokens, totalTokenCount: tokens },
    };
    if (kind !== 'turn') return jsonResponse(reply);
    return { contentType: 'text/event-stream', payload: `data: ${JSON.stringify(reply)}\n\n` };
  },
};

function read(home, name) {
  const file = path.join(home, '.gemini', name);
  return fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, 'utf8')) : {};
}

function merge(home, name, values) {
  fs.mkdirSync(path.join(home, '.gemini'), { recursive: true });
  fs.writeFileSync(path.join(home, '.gemini', name), JSON.stringify({ ...read(home, name), ...values }, null, 2));
}
