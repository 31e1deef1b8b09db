import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { FINDINGS } from '../../src/agents/doctor/findings';
import { writeFiles } from '../support/cli.js';
import { conversation, projectWithSession } from '../support/hooks.js';

const CLAUDE = '.claude/settings.json';

/** A project where the agent is on PATH and set up. Doctor only looks for the program, so an empty one will do. */
function patient(agent, ...flags) {
  const project = projectWithSession([['setup', agent, ...flags]], { git: true });
  const inHome = (file) => path.join(project.home, file);
  writeFiles(project.home, { [`bin/${agent}`]: '' });
  fs.chmodSync(inHome(`bin/${agent}`), 0o755);
  fs.symlinkSync(
    project.env.PATH.split(':')
      .map((folder) => `${folder}/git`)
      .find(fs.existsSync),
    inHome('bin/git'),
  );
  project.env.PATH = inHome('bin');
  return {
    ...project,
    inHome,
    put: (file, text) => writeFiles(project.home, { [file]: text }),
    drop: (file) => fs.rmSync(inHome(file), { recursive: true }),
    edit: (file, from, to) => fs.writeFileSync(inHome(file), project.read(inHome(file)).replace(from, to)),
    examine() {
      const { code, stdout } = project.run('doctor', '--json');
      const diagnosis = JSON.parse(stdout);
      expect(code).toBe(diagnosis.findings.some(({ level }) => level === 'fault') ? 1 : 0);
      return diagnosis;
    },
  };
}

const started = (project) => project.ok('start', 'login', '--agent', 'claude', '--print');
const runsTheFix = (project, { fix }) => project.ok(.../"carryover ([^"]+)"/.exec(fix)[1].split(' '));

function workWithoutHooks(project) {
  started(project);
  const reply = JSON.stringify({ type: 'assistant', timestamp: new Date() });
  project.put(`.claude/projects/${project.root.replace(/[^a-z\d]/gi, '-')}/c1.jsonl`, reply);
}

/** The code, how it comes about, what the message names, and the cure where that is not the command in the fix. */
const CASES = [
  [
    'no-agent',
    (p) => p.drop('bin/claude'),
    'PATH',
    (p) => p.put('.carryover/settings.json', '{"agents":{"mine":["git"]}}'),
  ],
  ['agent-not-on-path', (p) => p.drop('bin/claude'), '"claude"', (p) => fs.symlinkSync('git', p.inHome('bin/claude'))],
  ['not-set-up', (p) => p.drop(CLAUDE), 'Claude Code'],
  ['hooks-missing', (p) => [p.drop(CLAUDE), started(p)], 'Claude Code'],
  ['hooks-incomplete', (p) => p.edit(CLAUDE, '"PreCompact"', '"Other"'), 'PreCompact'],
  [
    'hooks-outdated',
    (p) =>
      p.edit(CLAUDE, /"echo .*/g, JSON.stringify('"$HOME/.carryover/bin/carryover" hook claude 2>/dev/null || true')),
    CLAUDE,
  ],
  [
    'scripts-refused',
    (p) => p.edit('.carryover/runtime/installed.json', '{', '{"runsScripts":false,'),
    'PowerShell',
    (p) => p.ok('setup', 'claude'),
  ],
  [
    'hooks-disabled',
    (p) => p.write('.claude/settings.local.json', '{ "disableAllHooks": true }'),
    'settings.local.json',
    (p) => p.write('.claude/settings.local.json', '{}'),
  ],
  ['hooks-silent', workWithoutHooks, 'session login', (p) => conversation(p).start()],
  ['approval-missing', (p) => p.edit(CLAUDE, 'carryover ticket add', 'other'), CLAUDE],
  ['agent-settings-unreadable', (p) => p.edit(CLAUDE, '{', '{\noops'), 'line 2', (p) => p.edit(CLAUDE, 'oops', '')],
  ['launcher-missing', (p) => p.drop('.carryover/bin'), 'bin/carryover'],
  [
    'launcher-broken',
    (p) => p.edit('.carryover/bin/carryover', /^for node in \S+/m, 'for node in /gone'),
    'no Node 20.19',
  ],
  ['launcher-broken', (p) => fs.chmodSync(p.inHome('.carryover/bin/carryover'), 0o644), 'EACCES'],
  ['launcher-broken', (p) => p.drop('.carryover/runtime/hook-full.js'), 'hook-full.js'],
  ['launcher-outdated', (p) => p.put('.carryover/runtime/cli.js', 'console.log("0.0.0")'), '0.0.0'],
  ['hook-faults', (p) => p.run('hook', 'nobody', { input: '' }), '"hook" needs one of'],
  ['paused', (p) => p.ok('pause'), 'paused'],
  ['switched-off', (p) => (p.env.CARRYOVER = 'off'), 'CARRYOVER=off', (p) => delete p.env.CARRYOVER],
  ['no-session', (p) => fs.rmSync(p.path('store'), { recursive: true }), 'no session'],
  [
    'settings-problem',
    (p) => p.write('.carryover.json', '{\n"language": 3 }'),
    '.carryover.json:2',
    (p) => p.write('.carryover.json', '{}'),
  ],
  ['merge-driver-idle', (p) => [p.ok('merge-driver', 'on'), p.drop('.carryover/bin')], 'bin/carryover'],
];

test.each(CASES)('%s is reported, and is gone after its fix', (code, cause, named, cure = runsTheFix) => {
  const project = patient('claude');
  const find = () => project.examine().findings.find((finding) => finding.code === code);
  cause(project);
  const finding = find();
  expect(finding?.message).toContain(named);
  expect(finding.message + finding.fix).not.toMatch(/\{\w+\}/);
  cure(project, finding);
  expect(find()).toBeUndefined();
});

const codesOf = (project) => project.examine().findings.map(({ code }) => code);

// That Codex's own trust is recognised is shown with the real one, in test/agents/clients/codex.test.js.
const CODEX_CASES = [
  ['hooks-untrusted', () => ''],
  ['hooks-disabled', () => '[features]\nhooks = false\n'],
  ['hooks-disabled', (file) => `[hooks.state."${file}:stop:0:0"]\nenabled = false\n`],
  ['hooks-changed', (file) => `[hooks.state."${file}:stop:0:0"]\ntrusted_hash = "sha256:00"\n`],
];

test.each(CODEX_CASES)("%s is read from Codex's config", (code, config) => {
  const project = patient('codex');
  project.put('.codex/config.toml', config(project.inHome('.codex/hooks.json')));
  expect(codesOf(project)).toContain(code);
});

test("a repository's hooks need Codex to trust the folder", () => {
  const project = patient('codex', '--project');
  expect(codesOf(project)).toEqual(['folder-untrusted']);
  project.put('.codex/config.toml', `[projects."${project.root}"]\ntrust_level = "trusted"\n`);
  expect(codesOf(project)).toEqual(['hooks-untrusted']);
});

test('Gemini CLI may distrust the folder, or have its hooks turned off', () => {
  const project = patient('gemini');
  expect(codesOf(project)).toEqual([]);
  project.put('.gemini/trustedFolders.json', JSON.stringify({ [project.scratch]: 'DO_NOT_TRUST' }));
  project.write('.gemini/settings.json', '{ "hooksConfig": { "enabled": false } }');
  expect(codesOf(project)).toEqual(['hooks-disabled', 'folder-untrusted']);
});

test('every finding has a case above', () => {
  const covered = new Set([...CASES, ...CODEX_CASES, ['folder-untrusted']].map(([code]) => code));
  expect([...covered].sort()).toEqual(Object.keys(FINDINGS).sort());
});

test('a sound set-up has no finding, and shows when each hook last fired', () => {
  const project = patient('claude');
  expect(project.ok('doctor')).toMatch(/settings\.json\n {2}None has fired in this project yet\.\n\n/);
  conversation(project).start();
  started(project);
  expect(codesOf(project)).toEqual([]);
  expect(project.ok('doctor')).toMatch(
    /Codex: not on PATH[^]*bin\/claude\n[^]*SessionStart +last fired \d{4}-[^]*Stop +has not fired here[^]*No faults\./,
  );
});
