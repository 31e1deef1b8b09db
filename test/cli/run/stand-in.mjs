// Stands in for `claude -p`: it fires the real hooks and prints Claude Code's lines, but takes its steps from a file.
import { spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';

const { HOME } = process.env;
const [scriptFile, seenFile] = ['script.json', 'seen.jsonl'].map((name) => path.join(HOME, name));
const launcher = path.join(HOME, '.carryover/bin/carryover');
const id = randomUUID();
const env = { ...process.env, CLAUDE_CODE_SESSION_ID: id, CLAUDE_CODE_ENTRYPOINT: 'sdk-cli' };
const print = (line) => console.log(JSON.stringify(line));
const assistant = (part) => print({ type: 'assistant', message: { content: [part] } });

function hook(name, fields) {
  if (process.argv.includes('--bare')) return '';
  const input = JSON.stringify({ hook_event_name: name, session_id: id, cwd: process.cwd(), ...fields });
  return spawnSync(launcher, ['hook', 'claude'], { env, input, encoding: 'utf8' }).stdout;
}

const prompt = fs.readFileSync(0, 'utf8');
const [steps = [], ...later] = JSON.parse(fs.readFileSync(scriptFile, 'utf8'));
fs.writeFileSync(scriptFile, JSON.stringify(later));
const briefing = hook('SessionStart', { source: 'startup' });
fs.appendFileSync(seenFile, `${JSON.stringify({ prompt, briefing, argv: process.argv.slice(2) })}\n`);

for (const step of steps) {
  const {
    shell,
    refused,
    person,
    say,
    print: line,
    compact,
    exit,
    hang,
  } = typeof step === 'string' ? { shell: step } : step;
  const tool = { tool_name: 'Bash', tool_input: { command: shell ?? refused }, tool_use_id: randomUUID() };
  if (shell ?? refused) assistant({ type: 'tool_use', id: tool.tool_use_id, name: 'Bash', input: tool.tool_input });
  if (refused) print({ type: 'system', subtype: 'permission_denied', tool_use_id: tool.tool_use_id, message: 'No.' });
  if (shell) {
    hook('PreToolUse', tool);
    spawnSync(shell, { env, shell: true, stdio: 'ignore' });
    hook('PostToolUse', { ...tool, tool_response: {} });
  }
  if (person) {
    // Between two of the agent's calls, and clear of both.
    await pause(50);
    spawnSync(person, { env: { HOME, PATH: env.PATH }, shell: true });
    await pause(50);
  }
  if (compact) fs.writeFileSync(path.join(HOME, 'compacted.json'), hook('SessionStart', { source: 'compact' }));
  if (say) assistant({ type: 'text', text: say });
  if (line) print(line);
  if (exit) process.exit(exit);
  if (hang) await pause(600_000);
}
