import fs from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { updateFile } from '../../src/store/files/write';
import { StoreWatcher } from '../../src/store/watch';
import { findWorkspace } from '../../src/store/workspace';
import { createProject } from '../support/cli.js';

const TICKETS = 'store/login/TICKETS.md';
const SESSION = { [TICKETS]: '- [ ] T-001 Login\n' };
const until = (check) => vi.waitFor(check, { timeout: 10_000, interval: 10 });

/** `seen` has what a listener would read from each file at the moment it is told. */
async function watchProject(project) {
  const changes = [];
  const seen = {};
  const watcher = new StoreWatcher(findWorkspace(project.root), {
    onChange(change) {
      changes.push(change);
      const known = change.everything ? Object.keys(seen) : [];
      for (const file of [...known, ...change.files])
        seen[file] = fs.statSync(project.path(file), { throwIfNoEntry: false })?.isFile() ? project.read(file) : null;
    },
    onError: (error) => expect.soft(error).toBeUndefined(),
  });
  onTestFinished(() => watcher.close());
  const scans = (count) => until(() => expect(changes.filter((change) => change.everything)).toHaveLength(count));
  await until(() => expect(changes).not.toEqual([]));
  const sees = (file, text) => until(() => expect(seen[file]).toBe(text));
  return { changes, seen, scans, sees, changeOf: (file) => changes.findLast(({ files }) => files.includes(file)) };
}

test('a save names its file and its session', async () => {
  const project = createProject({ ...SESSION, 'store/other/TICKETS.md': '' });
  const { sees, changeOf } = await watchProject(project);
  project.write(TICKETS, 'saved');
  await sees(TICKETS, 'saved');
  expect(changeOf(TICKETS)).toEqual({ files: [TICKETS], sessions: ['login'], state: false, everything: false });
});

test('saves by rename are seen, one after another', async () => {
  const project = createProject(SESSION);
  const { sees } = await watchProject(project);
  for (const text of ['first', 'second', 'third']) {
    project.write('next', text);
    fs.renameSync(project.path('next'), project.path(TICKETS));
    await sees(TICKETS, text);
  }
});

test.each([0, 10, 20, 45])('the second of two saves %i ms apart is seen', async (gap) => {
  const project = createProject(SESSION);
  const { sees } = await watchProject(project);
  for (let round = 0; round < 5; round++) {
    project.write(TICKETS, `a${round}`);
    setTimeout(() => project.write(TICKETS, `b${round}`), gap);
    await sees(TICKETS, `b${round}`);
  }
});

test('git checkout may swap the store, remove it and bring it back', async () => {
  const project = createProject({ 'README.md': '' }, { git: true });
  const commit = (branch, text) => {
    project.git('checkout', '-qb', branch);
    if (text) project.write(TICKETS, text);
    project.git('add', '.');
    project.git('commit', '-qm', branch);
  };
  commit('bare');
  commit('one', 'one');
  commit('two', 'two');
  const { seen, sees } = await watchProject(project);
  seen[TICKETS] = 'two';
  for (const [branch, text] of Object.entries({ one: 'one', bare: null, two: 'two' })) {
    project.git('checkout', '-q', branch);
    await sees(TICKETS, text);
  }
  project.git('checkout', '-q', 'bare');
  project.git('checkout', '-q', 'one');
  await sees(TICKETS, 'one');
  project.write(TICKETS, 'edited');
  await sees(TICKETS, 'edited');
});

test('a folder that is replaced is scanned afresh, unless it holds state', async () => {
  const state = 'store/.carryover/state/conversations/codex-1';
  const project = createProject({ ...SESSION, [`${state}/begun/a.json`]: '' });
  const { sees, scans } = await watchProject(project);
  fs.rmSync(project.path(`${state}/begun`), { recursive: true });
  await sees(`${state}/begun/a.json`, null);
  await scans(1);
  fs.rmSync(project.path('store/login'), { recursive: true });
  project.write(TICKETS, 'replaced');
  await scans(2);
  project.write(TICKETS, 'edited');
  await sees(TICKETS, 'edited');
});

test('settings that change together with the store are seen', async () => {
  const project = createProject(SESSION);
  const { sees } = await watchProject(project);
  fs.rmSync(project.path('store'), { recursive: true });
  project.write('.carryover.json', '{}');
  await sees('.carryover.json', '{}');
});

test.each(['store', 'docs/agent/store'])('%s/ may be made after start-up', async (store) => {
  const project = createProject({ '.carryover.json': JSON.stringify({ store }) });
  const { sees, changeOf } = await watchProject(project);
  const file = `${store}/${'로그인'.normalize('NFD')}/tickets/T-001-a.md`;
  project.write(file, 'new');
  await sees(file, 'new');
  expect(changeOf(file).sessions).toEqual(['로그인']);
});

test('scratch files, locks, the cache and the rest of the project are not watched', async () => {
  const project = createProject({
    ...SESSION,
    'store/login/temps/.gitignore': '*',
    'store/.carryover/.gitignore': '*',
  });
  const { seen, sees } = await watchProject(project);
  for (const file of ['store/login/temps/log.md', 'store/.carryover/cache/a.json', 'src/a.md', 'NOTES.md'])
    project.write(file, 'x');
  fs.mkdirSync(project.path('store/login/.PLANS.md.lock/owner'), { recursive: true });
  for (const text of ['first', 'second']) {
    await updateFile(project.path(TICKETS), () => ({ text }));
    await sees(TICKETS, text);
  }
  expect(Object.keys(seen)).toEqual([TICKETS]);
});

test('conversations count as state, and the settings as everything', async () => {
  const project = createProject(SESSION);
  const { sees, changeOf } = await watchProject(project);
  const binding = 'store/.carryover/state/conversations/codex-1/binding.json';
  project.write(binding, '{}');
  await sees(binding, '{}');
  expect(changeOf(binding)).toMatchObject({ sessions: [], state: true, everything: false });
  project.write('.carryover.json', '{}');
  await sees('.carryover.json', '{}');
  expect(changeOf('.carryover.json').everything).toBe(true);
});

test('a file adopted after start-up is watched, with its detail files and without its neighbours', async () => {
  const project = createProject({ ...SESSION, 'docs/TODO.md': '', 'docs/other.md': '' });
  const { seen, sees, scans, changeOf } = await watchProject(project);
  project.write('store/login/PLANS.md', '---\ntickets: docs/TODO.md\n---\n');
  await scans(2);
  for (const file of ['docs/other.md', 'docs/TODO.md', 'docs/tickets/T-001-a.md']) project.write(file, 'changed');
  await sees('docs/TODO.md', 'changed');
  await sees('docs/tickets/T-001-a.md', 'changed');
  expect(changeOf('docs/TODO.md').sessions).toEqual(['login']);
  expect(seen).not.toHaveProperty(['docs/other.md']);
});

test('a document that is a link is watched where it really is', async () => {
  const project = createProject({ 'store/login/PLANS.md': '', 'TODO.md': '' });
  fs.symlinkSync('../../TODO.md', project.path(TICKETS));
  const { sees, scans, changeOf } = await watchProject(project);
  await scans(2);
  project.write('TODO.md', 'changed');
  await sees('TODO.md', 'changed');
  expect(changeOf('TODO.md').sessions).toEqual(['login']);
});

test('detail files take no watcher of their own', async () => {
  const details = Array.from({ length: 300 }, (_, index) => [`store/login/tickets/T-${index}-a.md`, '']);
  const project = createProject({ ...SESSION, ...Object.fromEntries(details) });
  const watchers = () => process.getActiveResourcesInfo().filter((name) => name === 'FSEventWrap').length;
  const before = watchers();
  const { sees } = await watchProject(project);
  expect(watchers()).toBeGreaterThan(0);
  expect(watchers() - before).toBeLessThan(10);
  project.write('store/login/tickets/T-150-a.md', 'changed');
  await sees('store/login/tickets/T-150-a.md', 'changed');
});
