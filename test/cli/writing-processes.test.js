import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { CLI, createProject, snapshot } from '../support/cli';

const TICKETS = 'store/login/TICKETS.md';
const INDEX = '# TICKETS.md\n\n## Active\n\n- [ ] T-001 Login\n';
const INTERRUPT = fileURLToPath(new URL('../support/interrupt.cjs', import.meta.url));

const interrupted = (how) => ({ env: { NODE_OPTIONS: `--require "${INTERRUPT}"`, INTERRUPT: JSON.stringify(how) } });
const beforeRename = (project, signal) => interrupted({ beforeRenameOf: project.path(TICKETS), signal });
const debrisIn = (project) => fs.readdirSync(project.path('store/login')).filter((name) => name.startsWith('.'));
const addAll = (project, count) =>
  Array.from({ length: count }, (_, number) => project.start('ticket', 'add', `Job ${number}`));

/** Each writer succeeded, and the id that it printed is its ticket's. */
function expectAllKept(project, results) {
  expect(results.filter(({ code }) => code !== 0)).toEqual([]);
  const stored = project
    .json('show')
    .tickets.flatMap(({ id, title, detail }) =>
      detail && title.startsWith('Job') && project.read(TICKETS).includes(detail) ? [`${id} ${title}\n`] : [],
    );
  expect(stored.sort()).toEqual(results.map(({ stdout }) => stdout).sort());
  expect(new Set(stored.map((line) => line.split(' ')[0])).size).toBe(results.length);
  expect(debrisIn(project)).toEqual([]);
}

async function writeAtOnce(count) {
  const project = createProject({ [TICKETS]: INDEX });
  expectAllKept(project, await Promise.all(addAll(project, count)));
  project.ok('check');
}

test('30 writers at once make 30 tickets with 30 ids', () => writeAtOnce(30));
test('200 writers at once make 200 tickets with 200 ids', { tags: ['slow'], timeout: 300_000 }, () => writeAtOnce(200));

test(
  'a writer killed at any step leaves whole files, no line without its detail file, and no lock',
  { tags: ['slow'] },
  () => {
    const outcomes = new Set();
    for (let atStep = 1, killed = true; killed; atStep++) {
      const project = createProject({ [TICKETS]: INDEX, 'store/.carryover/.gitignore': '*\n' });
      killed = project.run('ticket', 'add', 'Job', interrupted({ atStep, signal: 'SIGKILL' })).code === null;
      const [index, detail] = [project.read(TICKETS), project.path('store/login/tickets/T-002-job.md')];
      expect([INDEX, `${INDEX}- [ ] T-002 Job\n  - tickets/T-002-job.md\n`]).toContain(index);
      if (index !== INDEX || fs.existsSync(detail)) expect(project.read(detail)).toMatch(/^---\n.*# Job\n$/s);
      outcomes.add(index === INDEX ? 'old' : 'new');

      project.ok('ticket', 'add', 'Next');
      expect(project.read(TICKETS)).toContain(' Next\n');
      expect(debrisIn(project)).toEqual([]);
    }
    expect([...outcomes]).toEqual(['old', 'new']);
  },
);

test('a holder that is paused until its lock is broken loses no write, not even its own', async () => {
  const project = createProject({ [TICKETS]: INDEX });
  const paused = project.start('ticket', 'add', 'Job paused', beforeRename(project, 'SIGSTOP'));
  onTestFinished(() => paused.child.kill('SIGKILL'));
  await once(paused.child.stderr, 'data');
  const others = await Promise.all(addAll(project, 3));
  paused.child.kill('SIGCONT');
  expectAllKept(project, [...others, await paused]);
  project.ok('check');
});

test("several waiters on a dead holder's lock all get through", async () => {
  const project = createProject({ [TICKETS]: INDEX });
  project.run('ticket', 'add', 'Killed', beforeRename(project, 'SIGKILL'));
  expect(debrisIn(project)).toEqual(['.TICKETS.md.lock']);
  expectAllKept(project, await Promise.all(addAll(project, 8)));
});

test('a direct edit while the new file is being staged is kept', () => {
  const project = createProject({ [TICKETS]: INDEX });
  const append = { file: project.path(TICKETS), text: '- [ ] T-002 By hand\n' };
  expect(project.ok('ticket', 'add', 'Job', interrupted({ append }))).toBe('T-003 Job\n');
  expect(project.read(TICKETS)).toBe(`${INDEX}${append.text}- [ ] T-003 Job\n  - tickets/T-003-job.md\n`);
  expect(fs.readdirSync(project.path('store/login/tickets'))).toEqual(['T-003-job.md']);
});

test.each([
  ['the index', `${INDEX}\n<!-- ${'x'.repeat(5000)} -->\n`, 'Short.'],
  ['the detail file', INDEX, 'x'.repeat(5000)],
])('a short write of %s is an error that changes nothing', (_, index, body) => {
  const project = createProject({ [TICKETS]: index, 'store/login/tickets/.keep': '' });
  const before = snapshot(project.root);
  const command = ['-c', 'ulimit -f 2; exec "$@"', 'sh', process.execPath, CLI, 'ticket', 'add', 'Job', '--body', body];
  const { status, stderr } = spawnSync('sh', command, { cwd: project.root, env: project.env, encoding: 'utf8' });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/Could not write .*size limit.*EFBIG/)]);
  expect(snapshot(project.root)).toEqual(before);
  expect(project.ok('ticket', 'add', 'Job')).toBe('T-002 Job\n');
});

test('a read-only file is refused, even for root', () => {
  const project = createProject({ [TICKETS]: INDEX });
  const before = snapshot(project.root);
  fs.chmodSync(project.path(TICKETS), 0o444);
  expect(project.run('ticket', 'add', 'Job')).toMatchObject({ code: 1, stderr: expect.stringContaining('read-only') });
  expect(snapshot(project.root)).toEqual(before);
  fs.chmodSync(project.path(TICKETS), 0o644);
  project.ok('ticket', 'add', 'Job');
});
