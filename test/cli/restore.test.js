import fs from 'node:fs';
import { expect, test } from 'vitest';
import { conversation, projectWithSession, shell } from '../support/hooks';

test('an agent that removes the store is stopped once and told, and restore brings back its session and its guards', () => {
  const project = projectWithSession([['decision', 'add', 'No moment', '--avoid', 'moment']], { git: true });
  const agent = conversation(project, { session: null });
  agent.run('use', 'login');
  agent.start();
  expect(agent.before(shell('rm -rf store')).block).toContain('D-001 No moment');
  const told = agent.use(shell('rm -rf store'), () => fs.rmSync(project.path('store'), { recursive: true }));
  expect(told).toMatch(/Your rm took: .*D-001 No moment.* restore/s);
  expect(project.ok('history')).toMatch(/Claude Code, rm\n.*removed D-001/s);
  expect(project.ok('restore')).toContain('Now in force:\n- D-001 No moment');
  expect(agent.before(shell('npm i moment')).block).toContain('No moment');
});
