// Shows labelled tool calls to the real hook, and counts the wrong verdicts. No call is run.
// Usage: node bench/guards.mjs CALLS.json
// The file holds `files` and `setup` (commands) for a project, and the calls that should `pass` and `stop`. A call is
// { shell, cwd? }, { write, content } or { edit, from, to }. `../other` is a second repository.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const CLI = fileURLToPath(new URL('../dist/cli.js', import.meta.url));

const [file] = process.argv.slice(2);
if (!file || !fs.existsSync(file) || !fs.existsSync(CLI)) {
  console.error('Usage: npm run build && node bench/guards.mjs CALLS.json');
  process.exit(2);
}
const { files, setup, pass, stop } = JSON.parse(fs.readFileSync(file, 'utf8'));

const scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'carryover-guards-')));
process.on('exit', () => fs.rmSync(scratch, { recursive: true, force: true }));
const [root, other, home] = ['project', 'other', 'home'].map((name) => path.join(scratch, name));
const env = { PATH: process.env.PATH, HOME: home, USERPROFILE: home, CARRYOVER_SESSION: 's' };
const run = (program, words, options) => execFileSync(program, words, { cwd: root, env, encoding: 'utf8', ...options });
const carryover = (words, options) => run(process.execPath, [CLI, ...words], options);

function makeProject() {
  for (const folder of [root, other, home]) fs.mkdirSync(folder);
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    fs.writeFileSync(path.join(root, name), content);
  }
  for (const cwd of [root, other]) {
    run('git', ['init', '-q'], { cwd });
    run('git', ['add', '.'], { cwd });
    run(
      'git',
      ['-c', 'user.name=Bench', '-c', 'user.email=bench@example.com', 'commit', '-qm', 'first', '--allow-empty'],
      { cwd },
    );
  }
  for (const words of [['session', 'new', 's'], ...setup]) carryover(words);
}

function toolOf({ shell, write, content, edit, from, to }) {
  if (shell !== undefined) return { tool_name: 'Bash', tool_input: { command: shell } };
  if (write !== undefined) return { tool_name: 'Write', tool_input: { file_path: path.join(root, write), content } };
  return { tool_name: 'Edit', tool_input: { file_path: path.join(root, edit), old_string: from, new_string: to } };
}

let conversations = 0;

/** Why the call is refused, if it is. Each gets a new conversation that has been briefed, since a guard stops once. */
function refusalOf(call) {
  const common = { session_id: `c${conversations++}`, cwd: path.join(root, call.cwd ?? '') };
  const send = (fields) => carryover(['hook', 'claude'], { input: JSON.stringify({ ...common, ...fields }) });
  send({ hook_event_name: 'SessionStart', source: 'startup' });
  const reply = JSON.parse(send({ hook_event_name: 'PreToolUse', ...toolOf(call) }) || '{}');
  return reply.hookSpecificOutput?.permissionDecisionReason;
}

makeProject();
const falseAlarms = pass.map((call) => ({ call, reason: refusalOf(call) })).filter(({ reason }) => reason);
const misses = stop.filter((call) => !refusalOf(call));

console.log(`False alarms: ${falseAlarms.length} of ${pass.length}`);
for (const { call, reason } of falseAlarms)
  console.log(`  ${JSON.stringify(call)}\n    ${reason.split('\n').slice(0, 2).join(' ')}`);
console.log(`Misses: ${misses.length} of ${stop.length}`);
for (const call of misses) console.log(`  ${JSON.stringify(call)}`);
