import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { CLI, createProject, snapshot, writeFiles } from '../support/cli.js';
import { conversation, projectWithSession } from '../support/hooks.js';

const HOOK_FILES = { codex: '.codex/hooks.json', claude: '.claude/settings.json', gemini: '.gemini/settings.json' };
const THEIRS = '{\n\t// mine\n\t"hooks": { "Stop": [{ "hooks": [{ "type": "command", "command": "say done" }] }] }\n}';

const lineIn = (folder, agent) =>
  JSON.parse(fs.readFileSync(path.join(folder, HOOK_FILES[agent]), 'utf8')).hooks.SessionStart[0].hooks[0].command;

/** As an agent runs it, on a PATH with no Node. */
function runLine(project, line, home = project.home) {
  const input = JSON.stringify({ hook_event_name: 'SessionStart', session_id: 'c1', cwd: project.root });
  const env = { HOME: home, PATH: '/nowhere', CARRYOVER_SESSION: 'login' };
  return spawnSync('/bin/sh', ['-c', line], { input, env, cwd: project.root, encoding: 'utf8' });
}

describe.each(Object.keys(HOOK_FILES))('setup %s', (agent) => {
  const instructions = agent === 'gemini' ? 'GEMINI.md' : 'AGENTS.md';

  test("keeps the user's own, adds ours once, and leaves no trace when removed", () => {
    const project = createProject({ [instructions]: '# Rules\r\n\r\nBe brief.' });
    writeFiles(project.home, { [HOOK_FILES[agent]]: THEIRS });
    const original = snapshot(project.scratch);
    expect(project.ok('setup', agent, '--dry-run')).toContain('Would add');
    expect(snapshot(project.scratch)).toEqual(original);

    project.ok('setup', agent);
    const once = snapshot(project.scratch);
    expect(once[`home/${HOOK_FILES[agent]}`]).toMatch(/\/\/ mine[^]*say done[^]*carryover/);
    expect(project.read(instructions)).toMatch(/^# Rules\r\n\r\nBe brief\.\r\n\r\n<!-- carryover:start -->\r\n/);
    project.ok('setup', agent);
    expect(snapshot(project.scratch)).toEqual(once);

    project.ok('setup', agent, '--remove');
    expect(snapshot(project.scratch)).toEqual(original);
  });

  test('keeps what the user changed since, when removed', () => {
    const project = createProject();
    project.ok('setup', agent);
    const file = path.join(project.home, HOOK_FILES[agent]);
    fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replace('{', '{\n  "theme": "dark",'));
    fs.appendFileSync(project.path(instructions), 'Mine.\n');
    project.ok('setup', agent, '--remove');
    expect(fs.readFileSync(file, 'utf8')).toBe('{\n  "theme": "dark"\n}\n');
    expect(project.read(instructions)).toBe('Mine.\n');
  });

  test('refuses a file that does not parse, and changes nothing', () => {
    const project = createProject();
    writeFiles(project.home, { [HOOK_FILES[agent]]: '{\n  "hooks": {\n    oops\n' });
    const original = snapshot(project.scratch);
    expect(project.run('setup', agent)).toMatchObject({ code: 1, stderr: expect.stringContaining('line 3') });
    expect(snapshot(project.scratch)).toEqual(original);
  });

  test('the line needs no Node on PATH, and outlives the folder that it was installed from', () => {
    const project = projectWithSession();
    const install = path.join(project.scratch, 'extension 1.0');
    fs.cpSync(path.dirname(CLI), install, { recursive: true, filter: (file) => path.basename(file) !== 'compiled' });
    spawnSync(process.execPath, [path.join(install, 'cli.js'), 'setup', agent], {
      cwd: project.root,
      env: project.env,
    });
    fs.rmSync(install, { recursive: true });
    expect(runLine(project, lineIn(project.home, agent)).stdout).toContain('Goal: Move login to JWT');
  });

  test("the repository's line is silent for a teammate without Carryover, and beside the user's own", () => {
    const project = projectWithSession([['setup', agent, '--project']]);
    const line = lineIn(project.root, agent);
    expect(project.read(HOOK_FILES[agent])).not.toContain(project.home);
    expect(runLine(project, line, project.scratch)).toMatchObject({ status: 0, stdout: '', stderr: '' });
    expect(runLine(project, line).stdout).toContain('<briefing>');
    project.ok('setup', agent);
    expect(runLine(project, line)).toMatchObject({ status: 0, stdout: '' });
  });
});

test('the block stays until the last agent is removed, and goes also where CLAUDE.md would hide it', () => {
  const project = createProject({ 'CLAUDE.md': 'Mine.\n' });
  const original = snapshot(project.scratch);
  for (const agent of ['codex', 'claude']) project.ok('setup', agent);
  expect(project.read('CLAUDE.md')).toContain('## Carryover');
  project.ok('setup', 'codex', '--remove');
  expect(project.read('AGENTS.md')).toContain('## Carryover');
  project.ok('setup', 'claude', '--remove');
  expect(snapshot(project.scratch)).toEqual(original);
});

test('settings that are a link into dotfiles stay a link, and keep their mode', () => {
  const project = createProject();
  writeFiles(project.home, { 'dotfiles/claude.json': THEIRS, '.claude/other': '' });
  const [link, file] = [HOOK_FILES.claude, 'dotfiles/claude.json'].map((name) => path.join(project.home, name));
  fs.chmodSync(file, 0o600);
  fs.symlinkSync(file, link);
  project.ok('setup', 'claude');
  expect(project.read(file)).toContain('hook claude');
  project.ok('setup', 'claude', '--remove');
  expect([project.read(file), fs.readlinkSync(link), fs.statSync(file).mode & 0o777]).toEqual([THEIRS, file, 0o600]);
});

test.each([
  ['codex', 'CODEX_HOME', 'hooks.json'],
  ['claude', 'CLAUDE_CONFIG_DIR', 'settings.json'],
  ['gemini', 'GEMINI_CLI_HOME', '.gemini/settings.json'],
])("%s's settings are where %s says, unless that is empty", (agent, variable, name) => {
  const project = createProject();
  const fileWith = (value) => project.json('setup', agent, '--dry-run', { env: { [variable]: value } }).changes[0].file;
  expect(fileWith(project.scratch)).toBe(path.join(project.scratch, name));
  expect(fileWith('')).toBe(path.join(project.home, HOOK_FILES[agent]));
});

describe('the launcher', () => {
  const launcherIn = ({ home }) => path.join(home, '.carryover/bin/carryover');

  test('goes with --remove also where the hooks were taken out by hand, or a project is gone', () => {
    const project = createProject({ 'other/.carryover.json': '{}' });
    project.ok('setup', 'claude');
    project.ok('setup', 'claude', '-C', 'other');
    fs.rmSync(project.path('other'), { recursive: true });
    writeFiles(project.home, { [HOOK_FILES.claude]: '{ "theme": "dark" }' });
    project.ok('setup', 'claude', '--remove');
    expect(fs.readdirSync(project.home)).toEqual(['.claude']);
  });

  test('stays for hooks that came with the clone', () => {
    const project = projectWithSession([['setup', 'claude', '--project']]);
    fs.rmSync(path.join(project.home, '.carryover'), { recursive: true });
    project.ok('setup', 'codex');
    project.ok('setup', 'codex', '--remove');
    expect(runLine(project, lineIn(project.root, 'claude')).stdout).toContain('<briefing>');
  });

  test('stays for the merge driver', () => {
    const project = projectWithSession(
      [
        ['setup', 'codex'],
        ['merge-driver', 'on'],
      ],
      { git: true },
    );
    project.ok('setup', 'codex', '--remove');
    expect(fs.existsSync(launcherIn(project))).toBe(true);
  });

  test("is renewed by a newer Carryover and not by an older one, and the agent's settings stay as they are", () => {
    const project = projectWithSession([['setup', 'codex']]);
    const [hook, record] = ['hook.js', 'installed.json'].map((name) => `.carryover/runtime/${name}`);
    const settings = snapshot(path.join(project.home, '.codex'));
    const startOver = (version) => {
      const installed = JSON.stringify({ version, node: process.execPath });
      writeFiles(project.home, { [hook]: 'console.log("the other")', [record]: installed });
      project.ok('start', 'login', '--agent', 'codex', '--print');
      return runLine(project, lineIn(project.home, 'codex')).stdout;
    };
    expect(startOver('999.0.0')).toBe('the other\n');
    expect(startOver('0.0.0')).toContain('<briefing>');
    expect(snapshot(path.join(project.home, '.codex'))).toEqual(settings);
  });

  test("falls back on PATH's Node when its own is gone", () => {
    const project = projectWithSession([['setup', 'claude']]);
    fs.writeFileSync(launcherIn(project), project.read(launcherIn(project)).replace(/^node=.*/m, 'node=/gone/node'));
    const { stdout } = spawnSync(launcherIn(project), ['brief'], { cwd: project.root, env: project.env });
    expect(String(stdout)).toContain('Goal: Move login to JWT');
  });

  test.each(Object.keys(HOOK_FILES))('is named to %s so that it runs with no PATH, from any home folder', (agent) => {
    const project = projectWithSession();
    const home = path.join(project.scratch, "김 O'Neil $x");
    fs.mkdirSync(home);
    project.ok('setup', agent, { env: { HOME: home } });
    const briefing = JSON.parse(runLine(project, lineIn(home, agent), home).stdout).hookSpecificOutput
      .additionalContext;
    const [, command] = /Before any work: (.+?) ticket add "TITLE"/.exec(briefing);
    expect(runLine(project, `${command} ticket add Login`, home).stdout).toBe('T-001 Login\n');
  });
});

test('a link in the repository leads no write out of it', () => {
  const project = createProject();
  writeFiles(project.home, { '.profile': 'mine\n' });
  fs.symlinkSync(path.join(project.home, '.profile'), project.path('AGENTS.md'));
  expect(project.run('setup', 'codex').stderr).toContain('leads outside the workspace');
  expect(fs.readdirSync(project.home)).toEqual(['.profile']);
});

describe('start', () => {
  const ID = '0199f3c2-7a10-7c55-9d2e-5b6f0a1c3e47';
  const transcript = { [`.codex/sessions/2026/01/02/rollout-2026-01-02T10-00-00-${ID}.jsonl`]: '' };
  const argumentsOf = (project, ...words) =>
    project.json('start', ...words, '--agent', 'codex', '--print').command.slice(1);

  test('runs an agent from the settings by argument list, with the variables and carryover on PATH', () => {
    const project = createProject();
    const script = 'echo "$1|$CARRYOVER_SESSION|$CODEX_SESSION_ID"; carryover ticket add Hello; exit 7';
    const agents = { mine: ['sh', '-c', script, 'sh', '$(touch x) y'] };
    writeFiles(project.home, { '.carryover/settings.json': JSON.stringify({ agents }) });
    const { code, stdout } = project.run('start', '새 작업', '--agent', 'mine');
    expect([code, stdout]).toEqual([1, '$(touch x) y|새 작업|새 작업\nT-001 Hello\n']);
  });

  test('resumes the last conversation only if the agent has it and it is not running', () => {
    const project = projectWithSession();
    const chat = conversation(project, { agent: 'codex', id: ID });
    chat.start();
    writeFiles(project.home, transcript);
    expect(argumentsOf(project, 'login')).toEqual(['--no-daemon']);
    chat.send('SessionEnd');
    expect(argumentsOf(project, 'login')).toEqual(['resume', '--no-daemon', ID]);
    expect(argumentsOf(project, 'login', '--fresh')).toEqual(['--no-daemon']);
    fs.rmSync(path.join(project.home, '.codex'), { recursive: true });
    expect(argumentsOf(project, 'login')).toEqual(['--no-daemon']);
  });

  test('resumes the conversation that the folder is named after', () => {
    const project = createProject({ [`store/${ID}/TICKETS.md`]: '' });
    writeFiles(project.home, transcript);
    expect(argumentsOf(project, ID)).toEqual(['resume', '--no-daemon', ID]);
  });

  test('a start that is refused makes no session', () => {
    const project = createProject();
    expect(project.run('start', 'typo', '--agent', 'codex', '--ticket', 'T-009', '--print').stderr).toContain('T-009');
    expect(snapshot(project.root)).toEqual({});
  });

  test('names an agent that is not installed', () => {
    const { code, stderr } = createProject().run('start', 'login', '--agent', 'claude', { env: { PATH: '/nowhere' } });
    expect([code, stderr]).toEqual([1, expect.stringContaining('"claude" is not on PATH')]);
  });
});
