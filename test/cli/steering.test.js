import fs from 'node:fs';
import { expect, test } from 'vitest';
import { conversation, edit, projectWithSession, shell } from '../support/hooks.js';

const DECISION = 'store/login/decisions/D-001-use-jwt.md';

function steered() {
  const project = projectWithSession([
    ['ticket', 'add', 'Login', '--start'],
    ['ticket', 'add', 'Logout'],
    ['decision', 'add', 'Use JWT', '--why', 'no shared store', '--by', 'agent'],
  ]);
  const chat = conversation(project);
  chat.start();
  const replace = (file, from, to) => project.write(file, project.read(file).replace(from, to));
  return { project, chat, replace, next: () => chat.use(shell('ls')) };
}

test("each kind of the person's change is told at the next hook, once", () => {
  const { project, replace, next } = steered();
  expect(next()).toBe('');
  const changes = [
    [() => project.ok('ticket', 'block', 'T-002', 'wait'), 'T-002 Logout | status: blocked | wait'],
    [() => project.ok('ticket', 'edit', 'T-002', '--body', 'All devices'), "T-002's description, now: All devices"],
    [() => fs.appendFileSync(project.path('store/login/tickets/T-001-login.md'), '\nNo captcha\n'), 'No captcha'],
    [() => replace(DECISION, 'no shared store', 'NO SHARED STORE'), 'D-001 Use JWT | why: NO SHARED STORE'],
    [() => project.ok('decision', 'reject', 'D-001'), 'no longer holds: D-001'],
    [() => project.ok('failure', 'add', 'Polling', '--why', 'slow'), 'do not retry: F-001 Polling | why: slow'],
    [() => project.ok('plan', 'set', '--forbid', 'db/**'), 'forbidden list, now: db/**'],
    [() => project.ok('ticket', 'remove', 'T-002'), 'Removed: ticket T-002'],
  ];
  for (const [change, text] of changes) {
    change();
    const told = next();
    expect(told).toContain(text);
    expect(told.split('\n')).toHaveLength(2);
  }
  expect(next()).toBe('');
});

test.each([
  ['linked', '  - tickets/T-001-login.md\n'],
  ['named after it', ''],
])('a detail file that appears for the ticket in progress, %s, is told', (_, link) => {
  const project = projectWithSession();
  project.write('store/login/TICKETS.md', `- [ ] T-001 Login (In progress)\n${link}`);
  const chat = conversation(project);
  chat.start();
  expect(chat.before(shell('ls'))).toEqual({});
  project.write('store/login/tickets/T-001-login.md', '# Login\n\nNo captcha\n');
  expect(chat.before(shell('ls')).context).toContain("T-001's description, now: No captcha");
  fs.rmSync(project.path('store/login/tickets/T-001-login.md'));
  expect(chat.before(shell('ls')).context).toContain("T-001's description, now: (none)");
});

test("the agent's own writes are not echoed, and reach the session's other conversations only", () => {
  const { project, chat, next } = steered();
  project.ok('session', 'new', 'billing');
  const [peer, stranger] = [
    conversation(project, { id: 'c2' }),
    conversation(project, { id: 'c3', session: 'billing' }),
  ];
  for (const other of [peer, stranger]) other.start();
  chat.run('decision', 'add', 'Use PASETO', '--supersedes', 'D-001', '--why', 'safer');
  chat.run('ticket', 'add', 'Keys', '--start', '--criterion', 'rotate');
  chat.run('ticket', 'check', 'T-003', '1');
  chat.run('ticket', 'done', 'T-001');
  chat.run('failure', 'add', 'Polling', '--why', 'slow');
  chat.run('failure', 'again', 'F-001');
  expect(next()).toBe('');
  expect(peer.prompt('go').context).toMatch(/D-002 Use PASETO[^]*superseded by D-002[^]*F-001[^]*T-003 Keys/);
  expect(stranger.prompt('go')).toEqual({});
});

test("the person's change is not hidden by the agent's write to the same record", () => {
  const { project, chat, next } = steered();
  project.ok('ticket', 'edit', 'T-002', '--title', 'Logout everywhere');
  chat.run('ticket', 'done', 'T-002');
  expect(next()).toContain('T-002 Logout everywhere');
});

test("the agent's direct edit is not echoed, and the person's during it is told", () => {
  const { chat, replace } = steered();
  const file = 'store/login/TICKETS.md';
  const told = chat.use(edit(file, '- [ ] T-002 Logout', '- [x] T-002 Logout'), () => {
    replace(file, 'T-001 Login', 'T-001 Sign in');
    replace(file, '- [ ] T-002', '- [x] T-002');
  });
  expect(told).toContain('T-001 Sign in');
  expect(told).not.toContain('T-002');
  expect(
    chat.use(edit(DECISION, 'no shared store', 'it scales'), () => replace(DECISION, 'no shared store', 'it scales')),
  ).toBe('');
});

test('a change that a compaction may have swallowed is in the briefing', () => {
  const { project, chat, next } = steered();
  project.ok('decision', 'edit', 'D-001', '--impact', 'A deny list is needed');
  expect(next()).toContain('A deny list is needed');
  expect(chat.start('compact').context).toContain('A deny list is needed');
  expect(next()).toBe('');
});

test('a flood of changes is told in a few lines, and a broken file is not taken for a removal', () => {
  const { project, next } = steered();
  const tickets = project.read('store/login/TICKETS.md');
  project.write('store/login/TICKETS.md', `\`\`\`\n${tickets}`);
  expect(next()).not.toContain('Removed');
  const more = Array.from({ length: 500 }, (_, n) => `- [ ] T-${n + 100} Task\n`).join('');
  project.write('store/login/TICKETS.md', tickets.replace('## Done', `${more}\n## Done`));
  const told = next();
  expect(told.split('\n')).toHaveLength(12);
  expect(told).toContain('and 450 more');
});

test('deleting the cache changes nothing', () => {
  const { project, next } = steered();
  next();
  fs.rmSync(project.path('store/.carryover/cache'), { recursive: true });
  expect(next()).toBe('');
});

test("the agent's removal of text is not echoed, and a line that it only quotes hides nothing", () => {
  const { project, chat, replace, next } = steered();
  project.ok('plan', 'set', '--allow', 'src/**', '--allow', 'lib/**');
  next();
  const own = (file, from, to) => chat.use(edit(file, from, to), () => replace(file, from, to));
  expect(own('store/login/PLANS.md', '- `lib/**`\n', '')).toBe('');
  expect(own(DECISION, ' shared store', '')).toBe('');
  const file = 'store/login/TICKETS.md';
  const quoted = '  - tickets/T-001-login.md\n- [ ] T-002 Logout';
  const told = chat.use(edit(file, quoted, `${quoted} now`), () => {
    replace(file, 'T-002 Logout', 'T-002 Logout now');
    replace(file, 'T-001 Login', 'T-001 Sign in');
  });
  expect(told.split('\n').slice(1)).toEqual(['- Ticket changed: T-001 Sign in | status: doing']);
});

test('of hooks that run at once, one tells the news, and each keeps its file', async () => {
  const { project, chat } = steered();
  project.ok('ticket', 'block', 'T-002', 'wait');
  const files = ['a.js', 'b.js', 'c.js', 'd.js'];
  const replies = await Promise.all(
    files.map((file) => {
      const hook = project.start('hook', 'claude');
      const payload = { hook_event_name: 'PostToolUse', session_id: 'c1', cwd: project.root, ...edit(file, '1', '2') };
      hook.child.stdin.end(JSON.stringify(payload));
      return hook;
    }),
  );
  expect(replies.filter(({ stdout }) => stdout.includes('T-002'))).toHaveLength(1);
  expect(chat.use(shell('ls'))).toBe('');
  expect(
    chat
      .start('compact')
      .context.match(/\b[a-d]\.js/g)
      .sort(),
  ).toEqual(files);
});

test('news that a killed hook was about to tell is told by the next', async () => {
  const { project, next } = steered();
  const ended = project.start('ticket', 'block', 'T-002', 'wait');
  await ended;
  project.write('store/.carryover/state/conversations/claude-c1/telling.json', String(ended.child.pid));
  expect(next()).toContain('T-002');
});
