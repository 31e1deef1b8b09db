import { expect, test } from 'vitest';
import { findAction } from '../../src/actions';
import { writeFiles } from '../support/cli.js';
import { conversationInProcess, projectInProcess } from '../support/inProcess.js';

const ids = (decisions) => decisions.map(({ id }) => id);
const inForce = (project) =>
  ids(
    project
      .reader()
      .decisions()
      .records.filter(({ status }) => status === 'active'),
  );

/** D-001, superseded by D-002, superseded by D-003. */
async function chainOfThree() {
  const project = await projectInProcess();
  await project.act('decision add', { title: 'Cookies' });
  await project.act('decision add', { title: 'JWT', supersedes: ['D-001'] });
  await project.act('decision add', { title: 'PASETO', supersedes: ['D-002'] });
  return project;
}

test.each([
  ['decision reject', { id: 'D-003' }, 'D-002 JWT'],
  ['decision remove', { id: 'D-003' }, 'D-002 JWT'],
  ['decision restore', { id: 'D-001' }, 'D-001 Cookies'],
  ['decision confirm', { id: 'D-002' }, 'D-002 JWT'],
  ['decision add', { title: 'Keys', supersedes: ['D-001'] }, 'D-004 Keys'],
  ['remember', { text: 'Keys', supersedes: ['D-002'] }, 'D-004 Keys'],
])('%s %j leaves one in force, and says which came and which left', async (name, input, live) => {
  const project = await chainOfThree();
  const reply = findAction(name).present(await project.act(name, input));
  expect(reply).toContain(`Now in force: ${live}\nNo longer in force: D-003 PASETO`);
  expect(inForce(project)).toEqual([live.slice(0, 5)]);
  expect(project.reader().decisions().problems).toEqual([]);
});

test('a chain closes over a deleted decision', async () => {
  const project = await chainOfThree();
  expect(await project.act('decision remove', { id: 'D-002' })).toMatchObject({ cameIntoForce: [], leftForce: [] });
  expect((await project.act('check')).problems).toEqual([]);
  expect(ids((await project.act('decision reject', { id: 'D-003' })).cameIntoForce)).toEqual(['D-001']);
});

test('a decision that is no longer superseded comes back', async () => {
  const project = await chainOfThree();
  await project.act('decision add', { title: 'Postgres' });
  const { cameIntoForce, leftForce } = await project.act('decision edit', { id: 'D-003', supersedes: ['D-004'] });
  expect([ids(cameIntoForce), ids(leftForce)]).toEqual([['D-002'], ['D-004']]);
  expect(inForce(project).sort()).toEqual(['D-002', 'D-003']);
});

test("an agent cannot retire the person's decision by superseding an older one of its chain", async () => {
  const project = await chainOfThree();
  const added = await conversationInProcess(project).act('decision add', { title: 'Keys', supersedes: ['D-001'] });
  expect(added).toMatchObject({ status: 'proposed', note: expect.stringContaining("D-003 is the user's") });
  expect(inForce(project)).toEqual(['D-003']);
});

test('rivals that a merge leaves are a problem until one is retired', async () => {
  const project = await projectInProcess();
  writeFiles(project.root, {
    'store/login/DECISIONS.md': '## Active\n\n- D-002 JWT\n- D-003 PASETO\n\n## Superseded\n\n- D-001 Cookies\n',
    'store/login/decisions/D-002-jwt.md': '---\nsupersedes: D-001\n---\n# JWT\n',
    'store/login/decisions/D-003-paseto.md': '---\nsupersedes: D-001\n---\n# PASETO\n',
  });
  expect((await project.act('check')).problems).toMatchObject([
    { line: 4, message: expect.stringContaining('D-002 and D-003 are rivals') },
  ]);
  expect((await conversationInProcess(project).start()).context).toMatch(/D-002 JWT.*conflicts with D-003/);
  await project.act('decision reject', { id: 'D-002' });
  expect(inForce(project)).toEqual(['D-003']);
  expect((await project.act('check')).problems).toEqual([]);
});
