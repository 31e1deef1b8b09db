import fs from 'node:fs';
import { expect, test } from 'vitest';
import { conversation, projectWithSession, shell, write } from '../support/hooks.js';

function briefed() {
  const project = projectWithSession([['remember', 'Leave the database alone', '--forbid', 'db/**']], { git: true });
  const agent = conversation(project);
  agent.start();
  return { project, agent };
}

test.each([
  [
    'paused',
    (project) => project.write('store/.carryover/state/paused', ''),
    (project) => fs.rmSync(project.path('store/.carryover/state/paused')),
  ],
  [
    'the branch lacks the session',
    (project) => fs.renameSync(project.path('store/login'), project.path('../login')),
    (project) => fs.renameSync(project.path('../login'), project.path('store/login')),
  ],
])('a compaction while %s is briefed at the first chance, before any edit lands', (_, leave, comeBack) => {
  const { project, agent } = briefed();
  leave(project);
  expect(agent.start('compact').context ?? '').not.toContain('<briefing>');
  comeBack(project);
  expect(agent.before(write('src/a.js', 'x')).block).toContain('Goal: Move login to JWT');
  expect(agent.before(write('src/a.js', 'x')).block).toBeUndefined();
  expect(agent.after(shell('ls')).context ?? '').not.toContain('<briefing>');
});

test('a binding holds with the cwd in a nested clone', () => {
  const { project } = briefed();
  project.git('init', '-q', 'vendor/lib');
  const agent = conversation(project, { cwd: project.path('vendor/lib'), session: null });
  expect(agent.start('compact').context).toContain('Goal: Move login to JWT');
  expect(agent.before(write('../../db/1.sql', 'x')).block).toContain('Leave the database alone');
  expect(agent.run('ticket', 'add', 'From the clone')).toContain('T-001');
});
