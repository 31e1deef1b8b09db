import fs from 'node:fs';
import { expect, test } from 'vitest';
import { createProject, snapshot } from '../support/cli.js';
import { projectWithSession } from '../support/hooks.js';

const statuses = (records) => Object.fromEntries(records.map(({ id, status }) => [id, status]));

test('tickets go through their states, and wait for each other', () => {
  const project = projectWithSession();
  expect(project.ok('ticket', 'add', 'Login', '--criterion', 'Returns 401')).toBe('T-001 Login\n');
  project.ok('ticket', 'add', '-rf 로그아웃', '--after', 't-1');
  const ready = () => project.json('ticket', 'list', '--ready').tickets.map(({ id }) => id);
  expect(ready()).toEqual(['T-001']);
  expect(project.run('ticket', 'edit', 'T-001', '--after', 'T-002').stderr).toContain('would wait for itself');

  expect(project.ok('ticket', 'check', 'T-001', '1')).toContain('1 of 1 criteria met');
  project.ok('ticket', 'done', 'T-001');
  expect(ready()).toEqual(['T-002']);
  project.ok('ticket', 'block', 'T-002', 'no (agreed) codes');
  expect(project.json('show').tickets).toMatchObject([
    { id: 'T-002', title: '-rf 로그아웃', status: 'blocked', reason: 'no (agreed) codes' },
    { id: 'T-001', status: 'done' },
  ]);
  expect(project.read('store/login/tickets/T-001-login.md')).toMatch(/^date: \d{4}-\d\d-\d\d \d\d:\d\d$/m);
  expect(project.json('progress', 'add', '--next', 'Ask')).toMatchObject({
    done: ['T-001 Login'],
    blocked: ['T-002 -rf 로그아웃 (no (agreed) codes)'],
    next: ['Ask'],
  });
});

test('a decision is superseded, restored and edited', () => {
  const project = projectWithSession([
    ['decision', 'add', 'Use sessions', '--why', 'simple'],
    ['decision', 'add', 'Use JWT', '--supersedes', 'D-001', '--avoid', 'express-session'],
  ]);
  expect(statuses(project.json('show').decisions)).toEqual({ 'D-001': 'superseded', 'D-002': 'active' });
  expect(project.ok('brief')).not.toContain('Use sessions');
  expect(project.run('decision', 'edit', 'D-001', '--supersedes', 'D-002').stderr).toContain('supersede itself');

  project.ok('decision', 'restore', 'D-001');
  expect(statuses(project.json('show').decisions)).toEqual({ 'D-001': 'active', 'D-002': 'superseded' });
  const edited = project.json('decision', 'edit', 'D-001', '--why', '', '--impact', 'a\nb', '--date', '2026-01-02');
  expect(edited).toMatchObject({ by: 'user', impact: 'a\nb', date: '2026-01-02' });
  expect(edited.why).toBeUndefined();
});

test('failed attempts, references and the plan reach the briefing', () => {
  const project = projectWithSession([
    ['failure', 'add', 'localStorage', '--why', 'another origin', '--instead', 'a cookie'],
    ['failure', 'again', 'F-001'],
    ['reference', 'add', 'https://example.com/jwt', '--takeaway', 'Rotate', '--use', 'Refresh'],
    ['plan', 'set', '--allow', 'src/**', '--forbid', 'db/**', '--gate', 'test=A=1 npm test'],
  ]);
  const briefing = project.ok('brief');
  expect(briefing).toContain('F-001 localStorage (tried 2 times) | why: another origin | instead: a cookie');
  expect(briefing).toContain('R-001 https://example.com/jwt | Rotate | used for: Refresh');
  expect(briefing).toMatch(/Scope:\n- src\/\*\*\nForbidden:\n- db\/\*\*\n.*\n- test: A=1 npm test/);
  project.ok('failure', 'resolve', 'F-001');
  expect(project.ok('brief')).not.toContain('F-001');
});

test('session new completes a partial folder and overwrites nothing', () => {
  const plan = '## 목표\r\n\r\n기존 목표';
  const project = createProject({ 'store/login/PLANS.md': plan });
  expect(project.ok('session', 'new', 'login', '--goal', 'Another')).toContain('Its goal is kept');
  expect(project.read('store/login/PLANS.md')).toBe(plan);
  expect(fs.readdirSync(project.path('store/login'))).toEqual(expect.arrayContaining(['TICKETS.md', 'temps']));
  expect(project.json('show')).toMatchObject({ plan: { goal: '기존 목표' }, tickets: [], problems: [] });
});

test('reading makes no file', () => {
  const project = createProject({ 'store/login/TICKETS.md': '- [ ] T-1 A\n' });
  const before = snapshot(project.root);
  for (const command of ['show', 'brief', 'ticket list', 'session list']) project.ok(...command.split(' '));
  expect(snapshot(project.root)).toEqual(before);
});

test('the session is the flag, else the variable, else the default, and never a guess', () => {
  const project = projectWithSession([['session', 'new', 'billing']]);
  expect(project.run('show')).toMatchObject({ code: 1, stderr: expect.stringContaining('billing, login') });
  project.ok('use', 'billing');
  const env = { CARRYOVER_SESSION: 'login', CODEX_SESSION_ID: 'login' };
  expect(project.json('show').id).toBe('billing');
  expect(project.json('show', { env }).id).toBe('login');
  expect(project.json('-C', project.root, 'show', '--session', 'billing', { env, cwd: project.home }).id).toBe(
    'billing',
  );
  expect(project.run('show', { env: { CARRYOVER_SESSION: 'logni' } }).stderr).toContain('Closest: login');
});

test('an unattended agent, and any agent among several sessions, is given no session by a guess', () => {
  const project = projectWithSession();
  const add = (id, env) => project.run('ticket', 'add', 'A', { env: { CLAUDE_CODE_SESSION_ID: id, ...env } });
  const refused = { code: 1, stderr: expect.stringContaining('Ask the user') };
  expect(add('c1', { CLAUDE_CODE_ENTRYPOINT: 'sdk-cli' })).toMatchObject(refused);
  expect(add('c2').code).toBe(0);
  project.ok('session', 'new', 'billing');
  expect([add('c2'), add('c3')]).toMatchObject([{ code: 0 }, refused]);
});

test.each([
  [['ticket', 'done', 'T-002'], 1, 'No ticket T-002 in session "login". Closest: T-001 Login.'],
  [['ticket', 'add'], 2, 'TITLE is missing.'],
  [['ticket', 'add', 'two', 'words'], 2, 'Quote text that has spaces'],
  [['failure', 'add', 'A', '--why', '--json'], 2, '--why needs a value.'],
  [['decision', 'add', 'A', '--by', 'me'], 2, '--by must be one of: user, agent.'],
  [['decision', 'add', 'A', '--avid', 'x'], 2, 'Closest: --avoid.\nUsage: carryover decision add TITLE [--by'],
  [['failure', 'add', 'A'], 2, '--why is missing.\nUsage: carryover failure add TITLE --why TEXT'],
  [['brief', '--max-bytes', '10'], 2, 'from 1500 to 9500'],
  [['tickt', 'list'], 2, 'Closest: ticket.'],
  [['ticket'], 2, 'carryover ticket add'],
])('%j says what is wrong', (words, code, message) => {
  const project = createProject({ 'store/login/TICKETS.md': '- [ ] T-001 Login\n' });
  expect(project.run(...words)).toMatchObject({ code, stderr: expect.stringContaining(message) });
});

test('stored text cannot drive the terminal', () => {
  const project = createProject({ 'store/login/TICKETS.md': '- [ ] T-1 A\n  \u001b]0;title\u0007\u001b[2J\n' });
  expect(project.ok('ticket', 'show', 'T-1')).not.toContain('\u001b');
});

test('with 10,000 tickets and 1,000 of each other record, the briefing holds what matters', () => {
  const title = (n) => (n % 2 ? `로그인 토큰 ${n}` : `Login token ${n}`);
  const rows = (count, row) => Array.from({ length: count }, (_, index) => row(index + 1)).join('');
  const project = createProject({
    'store/big/PLANS.md': '## Goal\n\nShip it\n',
    'store/big/TICKETS.md': `## Active\n\n${rows(10_000, (n) => `- [ ] T-${n} ${title(n)}${n === 7001 ? ' (In progress)' : ''}\n`)}`,
    'store/big/DECISIONS.md': `## Active\n\n${rows(1000, (n) => `- D-${n} ${title(n)}\n`)}`,
    'store/big/FAILURES.md': rows(1000, (n) => `## F-${n} ${title(n)}\n- Why: ${title(n)}\n\n`),
  });
  const { text } = project.json('brief');
  expect(Buffer.byteLength(text)).toBeLessThanOrEqual(6000);
  expect(text).toMatch(/Goal: Ship it\nIn progress: T-7001 로그인[^]*D-1000 [^]*F-1000 /);
});

test('an empty .git, as Codex’s sandbox makes them, is no repository', () => {
  const project = createProject({ 'src/app.js': '' });
  for (const folder of ['../.git', 'src/.git']) fs.mkdirSync(project.path(folder));
  project.ok('session', 'new', 'login');
  project.ok('ticket', 'add', 'Login', { cwd: project.path('src') });
  expect(project.read('store/login/TICKETS.md')).toContain('T-001 Login');
});
