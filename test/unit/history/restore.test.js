import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { findAction } from '../../../src/actions';
import { historyOf } from '../../../src/store/history/folder';
import { keepOwnChange } from '../../../src/store/history/keep';
import { readLatest } from '../../../src/store/history/latest';
import { readChanges } from '../../../src/store/history/log';
import { BOUNDS, trim } from '../../../src/store/history/trim';
import { projectInProcess, workspaceOf } from '../../support/inProcess.js';
import { commit, committedProject, documents, editByHand, losses } from './project.js';
import { projectWithUncommittedRecords, removeStore, TICKETS, titles } from './project.js';

const lastChange = async (project) => (await project.act('history')).changes[0];
const reverse = (project, { number }) => project.act('restore', { change: [String(number)] });
const printed = async (project, name, input) => findAction(name).present(await project.act(name, input));

describe('history', () => {
  test('lists changes by record, with who made each', async () => {
    const project = await projectInProcess();
    await project.act('ticket add', { title: 'Login', body: 'With a form' });
    const caller = { kind: 'conversation', agent: 'codex', id: 'c-123456' };
    await project.act('ticket done', { id: 'T-001' }, { caller });
    editByHand(project, TICKETS, 'Login', 'Sign in');
    expect((await printed(project, 'history', { last: 3 })).replace(/\d{4}-\d\d-\d\d \d\d:\d\d/g, 'DATE')).toBe(
      [
        '4  DATE  outside Carryover',
        '    changed T-001 Sign in: title',
        '3  DATE  Codex, ticket done',
        '    changed T-001 Login: todo → done',
        '2  DATE  person, ticket add',
        '    added T-001 Login',
        '',
        'Run "carryover restore N" to reverse change N.',
      ].join('\n'),
    );
  });

  test("shows a session none of another's changes", async () => {
    const project = await projectInProcess();
    await project.act('session new', { id: 'billing' });
    await project.act('ticket add', { title: 'Invoices' }, { sessionId: 'billing' });
    expect((await project.act('history')).changes.map(({ number }) => number)).toEqual([1]);
  });

  test('is readable only by its owner', async () => {
    const project = await projectInProcess();
    const top = path.join(project.home, '.carryover/history');
    const { dir } = historyOf(workspaceOf(project));
    const files = fs.readdirSync(dir, { recursive: true }).map((name) => path.join(dir, name));
    const open = [top, dir, ...files.filter((file) => fs.statSync(file).isFile())].filter(
      (file) => fs.statSync(file).mode & 0o077,
    );
    expect({ open, hasFiles: files.length > 3 }).toEqual({ open: [], hasFiles: true });
  });

  test('that cannot be written fails no command, and says so when it is asked for', async () => {
    const project = await projectInProcess({ '../home/.carryover': 'a file' });
    await project.act('ticket add', { title: 'Login' });
    await expect(project.act('history')).rejects.toThrow('There is no history');
  });

  test('that is damaged starts again, and keeps the changes that it had', async () => {
    const project = await projectInProcess();
    const { dir } = historyOf(workspaceOf(project));
    fs.writeFileSync(path.join(dir, 'latest.json'), '{"for');
    fs.appendFileSync(path.join(dir, 'changes.jsonl'), '\n{"number":2,"fi');
    await project.act('ticket add', { title: 'Login' });
    expect((await project.act('history')).changes.map(({ action }) => action)).toEqual(['ticket add', 'session new']);
  });

  test('gives a write to its author, though the editor saw it first', async () => {
    const project = await projectInProcess();
    const before = Buffer.from(project.read(TICKETS));
    editByHand(project, TICKETS, '## Active\n', '## Active\n\n- [ ] T-001 Login\n');
    const seen = await lastChange(project);
    const write = { file: project.path(TICKETS), before, after: Buffer.from(project.read(TICKETS)) };
    const writes = [{ ...write, session: 'login', kind: 'tickets', isKept: true }];
    await keepOwnChange(historyOf(workspaceOf(project)), writes, { action: 'ticket add' }, seen.number);
    expect((await project.act('history')).changes.map(({ action }) => action)).toEqual(['ticket add', 'session new']);
  });

  test.each([
    ['age', BOUNDS, (BOUNDS.days + 1) * 24 * 60 * 60 * 1000, []],
    ['count', { ...BOUNDS, changes: 2 }, 0, [3, 4]],
    ['size', { ...BOUNDS, bytes: 500 }, 0, [4]],
  ])('is bounded in %s, and still brings the present files back', async (_, bounds, later, numbers) => {
    const project = await projectInProcess();
    for (const title of ['One', 'Two', 'Three']) await project.act('failure add', { title, why: 'Slow' });
    const history = historyOf(workspaceOf(project));
    const versions = () => fs.readdirSync(path.join(history.dir, 'versions')).length;
    const [all, before] = [versions(), documents(project)];
    trim(history, readLatest(history), Date.now() + later, bounds);
    expect(readChanges(history).map(({ number }) => number)).toEqual(numbers);
    expect(versions()).toBeLessThan(all);
    removeStore(project);
    await project.act('restore');
    expect(documents(project)).toEqual(before);
    expect(project.read('store/login/temps/.gitignore')).toBe('*\n');
  });

  test('of a project that nobody has touched for that long is removed', async () => {
    const project = await projectInProcess({
      '../home/.carryover/history/old-1/latest.json': '{}',
      '../home/.carryover/history/recent-1/latest.json': '{}',
    });
    const history = historyOf(workspaceOf(project));
    fs.utimesSync(path.join(history.dir, '../old-1/latest.json'), 1, 1);
    trim(history, readLatest(history), Date.now());
    expect(fs.readdirSync(path.dirname(history.dir))).toEqual([path.basename(history.dir), 'recent-1']);
  });
});

describe('restore', () => {
  test.each([
    ['git reset --hard', (project) => project.git('reset', '--hard')],
    ['git stash', (project) => project.git('stash')],
    ['git stash -u', (project) => project.git('stash', '-u')],
    ['git checkout -- .', (project) => project.git('checkout', '--', '.')],
    ['git clean -fd', (project) => project.git('clean', '-fd')],
    ['git clean -xfd', (project) => project.git('clean', '-xfd')],
    ['rm -rf store', removeStore],
  ])('gives back the bytes after %s', async (_, destroy) => {
    const project = await projectWithUncommittedRecords();
    const before = documents(project);
    destroy(project);
    expect(documents(project)).not.toEqual(before);
    await project.act('restore');
    expect(documents(project)).toEqual(before);
    expect(await losses(project)).toEqual([]);
    await expect(project.act('restore')).rejects.toThrow(/All that change \d+ took is back/);
  });

  test('takes a reset and a clean for one act, though they were seen apart', async () => {
    const project = await projectWithUncommittedRecords();
    const before = documents(project);
    project.git('reset', '--hard');
    await project.act('history');
    project.git('clean', '-fd');
    await project.act('restore');
    expect(documents(project)).toEqual(before);
  });

  test('keeps what was added since, by command or by hand', async () => {
    const project = await projectWithUncommittedRecords();
    project.git('reset', '--hard');
    await project.act('ticket add', { title: 'Sessions' });
    project.write(
      'store/login/FAILURES.md',
      `${project.read('store/login/FAILURES.md')}\n## F-001 Cookies\n- Why: big\n`,
    );
    expect(await printed(project, 'restore')).toContain('Now in force:\n- D-001 Use JWT');
    expect(titles(project)).toEqual(['T-001 Login', 'T-002 Logout', 'T-003 Sessions']);
    expect(titles(project, 'failures')).toEqual(['F-001 Cookies', 'F-002 Polling']);
    expect(await project.act('ticket show', { id: 'T-001' })).toMatchObject({ status: 'done' });
    expect((await project.act('check')).problems).toEqual([]);
  });

  test('fills a session that has been made again', async () => {
    const project = await projectWithUncommittedRecords();
    removeStore(project);
    await project.act('session new', { id: 'login' });
    await project.act('ticket add', { title: 'Sessions' });
    await project.act('restore');
    expect(titles(project)).toEqual(['T-001 Login', 'T-002 Logout', 'T-003 Sessions']);
    expect(project.reader().plan().plan.goal).toBe('Move login to JWT');
    expect((await project.act('check')).problems).toEqual([]);
  });

  test('after a stale rewrite brings the records back, and leaves what else it changed', async () => {
    const project = await committedProject();
    const stale = project.read(TICKETS);
    await project.act('ticket add', { title: 'Logout' });
    project.write(TICKETS, stale.replace('Login', 'Login page'));
    await project.act('restore');
    expect(titles(project)).toEqual(['T-001 Login page', 'T-002 Logout']);
  });

  test('brings back an adopted file, and a record that a command removed', async () => {
    const project = await projectInProcess({ 'docs/TODO.md': '# Todo\r\n\r\n- [ ] T-1 Login\r\n- [ ] T-2 Logout\r\n' });
    const before = project.read('docs/TODO.md');
    await project.act('adopt', { path: 'docs/TODO.md', as: 'tickets' });
    await project.act('ticket remove', { id: 'T-2' });
    expect(await losses(project)).toEqual([]);
    await project.act('restore');
    expect(project.read('docs/TODO.md')).toBe(before);
    fs.rmSync(project.path('docs'), { recursive: true });
    await project.act('restore');
    expect(project.read('docs/TODO.md')).toBe(before);
  });

  test('N reverses one change among later ones, and can itself be reversed', async () => {
    const project = await committedProject();
    await project.act('ticket drop', { id: 'T-001', reason: 'Not now' });
    const drop = await lastChange(project);
    await project.act('ticket add', { title: 'Logout' });
    const before = documents(project);
    expect(await printed(project, 'restore', { change: [String(drop.number)], dryRun: true })).toContain(
      'dropped → todo',
    );
    expect(documents(project)).toEqual(before);
    await reverse(project, drop);
    expect((await project.act('ticket list')).tickets.map(({ status }) => status)).toEqual(['todo', 'todo']);
    await reverse(project, await lastChange(project));
    expect(documents(project)).toEqual(before);
  });

  test('N changes nothing where one of its files has been changed in the same place', async () => {
    const project = await projectInProcess();
    await project.act('decision add', { title: 'Use JWT', why: 'No shared store' });
    const added = await lastChange(project);
    await project.act('decision edit', { id: 'D-001', why: 'It scales' });
    const before = documents(project);
    await expect(reverse(project, added)).rejects.toThrow(/D-001-use-jwt.md has been changed since/);
    await expect(reverse(project, { number: 99 })).rejects.toThrow('There is no change 99');
    expect(documents(project)).toEqual(before);
  });

  test('gives back a folder of hundreds of detail files, with those that commands changed in passing', async () => {
    const ids = Array.from({ length: 205 }, (_, at) => `T-${at + 1}`);
    const project = await projectInProcess({
      [TICKETS]: ids.map((id) => `- [ ] ${id} Job\n  - tickets/${id}-job.md\n`).join(''),
      ...Object.fromEntries(ids.map((id) => [`store/login/tickets/${id}-job.md`, `# Job ${id}\n`])),
    });
    await project.act('ticket add', { title: 'Login', body: 'With a form' });
    await project.act('ticket edit', { id: 'T-1', body: 'Soon' });
    await project.act('ticket remove', { id: 'T-2' });
    project.write('store/login/tickets/T-3-job.md', '# Job\n\nBy hand\n');
    const actions = (await project.act('history')).changes.map(({ action, files }) => [action, files.length]);
    expect(actions.slice(0, 4)).toEqual([
      [undefined, 1],
      ['ticket remove', 2],
      ['ticket edit', 1],
      ['ticket add', 2],
    ]);
    const history = historyOf(workspaceOf(project));
    expect(Object.keys(readLatest(history).files).length).toBeLessThan(10);
    trim(history, readLatest(history), Date.now(), { ...BOUNDS, changes: 1 });
    const before = documents(project);
    removeStore(project);
    await project.act('restore');
    expect(documents(project)).toEqual(before);
  });

  test('keeps the encoding of a file that has moved on', async () => {
    const project = await projectInProcess();
    const save = (...lines) => project.write(TICKETS, Buffer.from(`\uFEFF${lines.join('\r\n')}\r\n`, 'utf16le'));
    save('- [ ] T-001 로그인', '- [ ] T-002 로그아웃');
    await project.act('history');
    save('- [ ] T-002 로그아웃');
    await project.act('history');
    save('- [x] T-002 로그아웃');
    await project.act('restore');
    expect(fs.readFileSync(project.path(TICKETS), 'utf16le')).toBe(
      '\uFEFF- [ ] T-001 로그인\r\n- [x] T-002 로그아웃\r\n',
    );
  });
});

describe('the inbox', () => {
  test('offers what vanished, in one answer', async () => {
    const project = await projectWithUncommittedRecords();
    const before = documents(project);
    project.git('reset', '--hard');
    const [{ title, detail, answers }, ...others] = await losses(project);
    expect({ title, detail, others }).toEqual({
      title: expect.stringContaining('(+3)'),
      detail: 'login · git reset / git stash',
      others: [],
    });
    await project.act(answers[0].action, answers[0].input);
    expect(documents(project)).toEqual(before);
  });

  test('offers nothing once the stash is popped, whatever is changed then', async () => {
    const project = await projectWithUncommittedRecords();
    project.git('stash');
    expect(await losses(project)).toHaveLength(1);
    project.git('stash', 'pop');
    await project.act('ticket reopen', { id: 'T-001' });
    await project.act('ticket remove', { id: 'T-002' });
    expect(await losses(project)).toEqual([]);
  });

  test.each([
    ['a tick by hand', (project) => editByHand(project, TICKETS, '[ ]', '[x]')],
    ['a new title', (project) => editByHand(project, TICKETS, 'Logout', 'Sign out')],
    [
      'a renamed session',
      (project) =>
        fs.cpSync(project.path('store/login'), project.path('store/auth'), { recursive: true }) ??
        fs.rmSync(project.path('store/login'), { recursive: true }),
    ],
    ['a commit, and a reset that keeps the files', (project) => commit(project) ?? project.git('reset', 'HEAD~1')],
  ])('raises no alarm for %s', async (_, change) => {
    const project = await projectWithUncommittedRecords();
    await project.act('session new', { id: 'other' });
    change(project);
    const { items } = await project.act('inbox list', {}, { sessionId: 'other' });
    expect(items.filter(({ kind }) => kind === 'loss')).toEqual([]);
  });
});

describe('a branch switch', () => {
  test('is no loss, and is listed as what it is', async () => {
    const project = await projectWithUncommittedRecords();
    project.git('switch', '-qc', 'feature');
    editByHand(project, TICKETS, 'Logout', 'Sign out');
    commit(project);
    project.git('switch', '-q', 'main');
    expect(await losses(project)).toEqual([]);
    expect(await printed(project, 'history', { last: 2 })).toMatch(
      /another branch.*removed T-002.*outside Carryover\n +changed T-002 Sign out/s,
    );
    await expect(project.act('restore')).rejects.toThrow('The history shows no lost record to bring back');
    expect(await project.act('ticket add', { title: 'Other' })).toMatchObject({ id: 'T-002' });
  });

  test('does not hide a reset on the new branch', async () => {
    const project = await projectWithUncommittedRecords();
    project.git('switch', '-qc', 'feature');
    project.git('reset', '--hard');
    expect(await losses(project)).toHaveLength(1);
  });

  test('after a stash raises the alarm only on the branch that lacks the records', async () => {
    const project = await committedProject();
    project.git('switch', '-qc', 'feature');
    await project.act('ticket add', { title: 'Committed' });
    commit(project);
    await project.act('ticket add', { title: 'Stashed' });
    project.git('stash', '-u');
    project.git('switch', '-q', 'main');
    expect(await losses(project)).toEqual([]);
    project.git('switch', '-q', 'feature');
    expect(await losses(project)).toMatchObject([{ title: 'T-003 Stashed' }]);
  });

  test("by a merge of a teammate's removal is no loss either", async () => {
    const project = await committedProject();
    project.git('switch', '-qc', 'theirs');
    editByHand(project, TICKETS, /- \[ \] T-001.*\n(?: +- .*\n)?/, '');
    fs.rmSync(project.path('store/login/tickets/T-001-login.md'));
    commit(project);
    project.git('switch', '-q', 'main');
    await project.act('failure add', { title: 'Polling', why: 'Slow' });
    project.git('merge', '-q', 'theirs');
    expect({ tickets: titles(project), losses: await losses(project) }).toEqual({ tickets: [], losses: [] });
  });
});

describe('the id of a removed record is not used again', () => {
  test.each([
    ['ticket', 'add', { title: 'Login' }, 'T'],
    ['decision', 'add', { title: 'Use JWT' }, 'D'],
    ['failure', 'add', { title: 'Polling', why: 'Slow' }, 'F'],
    ['memory', 'propose', { text: 'Run the linter' }, 'M'],
  ])('for a %s', async (noun, verb, input, prefix) => {
    const project = await projectInProcess();
    const { id } = await project.act(`${noun} ${verb}`, input);
    await project.act(`${noun} remove`, { id });
    expect([id, (await project.act(`${noun} ${verb}`, input)).id]).toEqual([`${prefix}-001`, `${prefix}-002`]);
  });

  test('when it was removed by hand', async () => {
    const project = await projectInProcess();
    await project.act('failure add', { title: 'Polling', why: 'Slow' });
    project.write('store/login/FAILURES.md', '# FAILURES.md\n');
    expect(await project.act('failure add', { title: 'Cookies', why: 'Big' })).toMatchObject({ id: 'F-002' });
  });
});

describe('a file that was cut', () => {
  test.each([
    ['to nothing', TICKETS, () => ''],
    ['in the middle of a line', TICKETS, (text) => text.slice(0, text.indexOf('Logout') + 3)],
    ['by a block of lines', TICKETS, (text) => text.slice(text.indexOf('## Dropped'))],
    ['to nothing, and is the plan', 'store/login/PLANS.md', () => '\n'],
    ['to nothing, and is a description', 'store/login/tickets/T-002-logout.md', () => ''],
  ])('%s is offered, and comes back with its headings and notes', async (_, file, cut) => {
    const project = await projectWithUncommittedRecords();
    editByHand(project, TICKETS, '## Done', '금요일에는 배포하지 않는다.\n\n## Done');
    await project.act('history');
    const before = documents(project);
    project.write(file, cut(project.read(file)));
    expect(await losses(project)).toHaveLength(1);
    await project.act('restore');
    expect(documents(project)).toEqual(before);
  });

  test('to nothing keeps what was added since', async () => {
    const project = await projectWithUncommittedRecords();
    editByHand(project, TICKETS, '## Done', 'Ask Mina first.\n\n## Done');
    await project.act('history');
    project.write(TICKETS, '');
    await project.act('ticket add', { title: 'Signup' });
    await project.act('restore');
    expect(titles(project)).toEqual(['T-001 Login', 'T-002 Logout', 'T-003 Signup']);
    expect(project.read(TICKETS)).toContain('Ask Mina first.');
  });
});

test('a command that finds the store gone points to restore', async () => {
  const project = await projectInProcess();
  removeStore(project);
  await expect(project.act('ticket list', {}, { sessionId: null })).rejects.toMatchObject({
    next: expect.stringContaining('"carryover restore"'),
  });
});
