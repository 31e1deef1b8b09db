import { expect, test } from 'vitest';
import { conversation, projectWithSession } from '../support/hooks.js';

const statusesIn = (project) =>
  project
    .json('show')
    .tickets.map(({ id, status }) => `${id} ${status}`)
    .sort();

test('what a model would guess works, and an ordinary step takes one call', () => {
  const project = projectWithSession();
  const { run } = conversation(project);
  expect(run('ticket', 'create', 'Login', '--description', 'By JWT')).toBe('T-001 Login\n');
  expect(run('ticket', 'add', 'Log out', 'Rotate tokens', 'Audit', 'Docs')).toMatch(
    /^T-002 Log out\n[^]*T-005 Docs\n$/,
  );
  run('ticket', 'start', '1');
  expect(run('ticket', 'close', '1', '--note', 'Merged', '--next', '2')).toBe(
    'T-001 Login: done\nT-002 Log out: doing\n',
  );
  expect(run('ticket', 'done', 'T-2', 'T-3', 'Both work', '--next', 'Rate limits')).toMatch(
    /^T-002 Log out: done\nT-003 Rotate tokens: done\nT-006 Rate limits: doing\n$/,
  );
  run('ticket', 'cancel', '4');
  run('ticket', 'update', '5', '--status', 'in-progress');
  expect(statusesIn(project)).toEqual([
    'T-001 done',
    'T-002 done',
    'T-003 done',
    'T-004 dropped',
    'T-005 doing',
    'T-006 doing',
  ]);
  expect(run('show', 'T-1')).toMatch(/By JWT[^]*Merged/);
  expect(run('progress', 'add', 'Moved the holds')).toContain('Moved the holds');
  run('memory', 'add', 'Money is in cents');
  expect(project.json('memory', 'list').lessons).toMatchObject([{ status: 'proposed' }]);
});

test('a refusal changes nothing, and one of wrong usage prints the right one', () => {
  const project = projectWithSession([['ticket', 'add', 'Login']]);
  expect(project.run('ticket', 'done', '1', '--next', '9')).toMatchObject({ code: 1, stdout: '' });
  expect(project.run('ticket', 'done', '1', '--priority', 'high')).toMatchObject({
    code: 2,
    stderr: 'There is no flag --priority.\nUsage: carryover ticket done ID [NOTE] [--next ID]\n',
  });
  expect(statusesIn(project)).toEqual(['T-001 todo']);
});

test('a flag for which a record has no field is kept in its text', () => {
  const project = projectWithSession();
  const { run } = conversation(project);
  run('ticket', 'add', 'Login', '-d', 'By JWT', '--priority', 'high', '--tags', 'auth', '--label', 'ui', '--ac', '401');
  expect(run('show', 'T-1')).toMatch(/By JWT\s+Priority: high\s+Label: auth, ui/);
  run('ticket', 'update', '1', '--priority', 'low', '--label', 'api');
  expect(run('show', 'T-1')).toMatch(/By JWT\s+Priority: low\s+Label: auth, ui\s+Label: api[^]*401/);
  expect(project.run('ticket', 'update', '1', '--priority', '')).toMatchObject({ code: 2 });
  run('ticket', 'add', 'Log out', 'Audit log', '--type', 'bug');
  for (const id of ['T-2', 'T-3']) expect(run('show', id)).toContain('Type: bug');
  run('ticket', 'done', '1', 'Works', '--commit', 'abc1234', '--evidence', 'tests pass');
  expect(run('show', 'T-1')).toContain('Works; Commit: abc1234; Evidence: tests pass');
  run('failure', 'add', 'Upgrade', '--why', 'No build', '--error', 'gyp ERR', '--tried', 'Node 24');
  expect(run('show', 'F-1')).toContain('No build; Tried: Node 24; Error: gyp ERR');
});

test('a rule with the scope "project" is proposed as a lesson, and one with "session" is not', () => {
  const project = projectWithSession();
  const { run } = conversation(project);
  run('remember', 'Use pnpm', '--scope', 'session');
  expect(project.json('memory', 'list').lessons).toEqual([]);
  run('remember', 'Answer in Korean', '--scope', 'project');
  expect(project.json('memory', 'list').lessons).toMatchObject([{ status: 'proposed' }]);
});
