import fs from 'node:fs';
import path from 'node:path';
import { eventStream, uniqueId } from './wire.js';

const COMPACTION_LIMIT = 50_000;

// Codex reads the model's address only from its config, which concurrent runs share. So the config names
// a host that cannot exist, and each run reaches its own scripted model as its HTTP proxy.
const PROVIDER = `model_provider = "scripted"
model_providers.scripted = { name = "scripted", base_url = "http://scripted-model.invalid/v1", env_key = "OPENAI_API_KEY", wire_api = "responses" }
model_auto_compact_token_limit = ${COMPACTION_LIMIT}
check_for_update_on_startup = false
analytics.enabled = false
`;

export const codex = {
  tokensThatForceCompaction: COMPACTION_LIMIT + 10_000,

  environment: () => ({ OPENAI_API_KEY: 'dummy' }),

  isSeeded: (home) => readConfig(home).includes('model_provider = "scripted"'),

  seedHome(home, trustedFolders) {
    // Top-level keys must come before the first table.
    let config = (this.isSeeded(home) ? '' : PROVIDER) + readConfig(home);
    for (const folder of trustedFolders) {
      const table = `[projects.${JSON.stringify(folder)}]`;
      if (!config.includes(table)) config += `\n${table}\ntrust_level = "trusted"\n`;
    }
    fs.mkdirSync(path.dirname(configFile(home)), { recursive: true });
    fs.writeFileSync(configFile(home), config);
  },

  resumeArguments: (id) => ['resume', id],
  defaultArguments: ['--no-daemon'],

  headlessArguments({ launchArguments, args, prompt, bypassHookTrust }) {
    const trust = bypassHookTrust ? ['--dangerously-bypass-hook-trust'] : [];
    // `exec` never uses the daemon and rejects the flag.
    const launch = launchArguments.filter((word) => word !== '--no-daemon');
    return ['exec', '--skip-git-repo-check', ...trust, ...args, ...launch, prompt];
  },

  terminal: {
    ready: /^› (?!\d\.).*\n[^]*·/m,
    busy: /esc to interrupt|model:\s+loading/i,
    dialogs: [{ shows: /Hooks need review/, keys: ['Down', 'Enter'] }],
  },

  identify({ pathname, headers }) {
    if (!pathname.endsWith('/responses')) return undefined;
    const { request_kind: purpose, thread_source: source } = JSON.parse(headers['x-codex-turn-metadata'] ?? '{}');
    const conversationId = headers['session-id'];
    if (purpose === 'compaction') return { kind: 'compaction', conversationId };
    const kind = purpose === 'turn' ? { user: 'turn', subagent: 'subagent' }[source] : undefined;
    return { kind: kind ?? 'side', conversationId };
  },

  toolCalls: {
    shell: (cmd) => [codeModeCall('exec_command', { cmd })],
    write: ({ path: file, content }) => [patchCall([`*** Add File: ${file}`, ...marked('+', content)])],
    edit: ({ path: file, from, to }) => [
      patchCall([`*** Update File: ${file}`, '@@', ...marked('-', from), ...marked('+', to)]),
    ],
    mcp: ({ server, tool, args = {} }) => [codeModeCall(`mcp__${server}__${tool}`, args)],
    tool: ({ name, namespace, input, direct }) => [
      direct ? { type: 'function_call', namespace, name, arguments: JSON.stringify(input) } : codeModeCall(name, input),
    ],
    // A subagent runs in the background, so the next reply waits for it.
    subagent: (message) => [
      collaborationCall('spawn_agent', { task_name: uniqueId('task'), message }),
      collaborationCall('wait_agent', {}),
    ],
  },

  encode({ say, toolCall, tokens }) {
    const id = uniqueId('resp');
    const item = toolCall
      ? { call_id: uniqueId('call'), ...toolCall }
      : { type: 'message', role: 'assistant', content: [{ type: 'output_text', text: say }] };
    const usage = { input_tokens: tokens, output_tokens: 0, total_tokens: tokens };
    return eventStream([
      ['response.created', { response: { id } }],
      ['response.output_item.done', { item }],
      ['response.completed', { response: { id, usage } }],
    ]);
  },
};

function configFile(home) {
  return path.join(home, '.codex', 'config.toml');
}

function readConfig(home) {
  return fs.existsSync(configFile(home)) ? fs.readFileSync(configFile(home), 'utf8') : '';
}

/** The default model has one tool, which runs JavaScript that calls the others. */
function codeModeCall(tool, input) {
  const program = `const result = await tools.${tool}(${JSON.stringify(input)});\ntext(result);`;
  return { type: 'custom_tool_call', name: 'exec', input: program };
}

function collaborationCall(name, input) {
  return { type: 'function_call', namespace: 'collaboration', name, arguments: JSON.stringify(input) };
}

function patchCall(lines) {
  return codeModeCall('apply_patch', ['*** Begin Patch', ...lines, '*** End Patch', ''].join('\n'));
}

function marked(sign, text) {
  const lines = text.split('\n');
  if (lines.length > 1 && lines.at(-1) === '') lines.pop();
  return lines.map((line) => sign + line);
}
