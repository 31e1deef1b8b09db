import { expect, test } from 'vitest';
import { findAction } from '../../../src/actions';
import { runAction } from '../../../src/actions/run';
import { PERSON } from '../../../src/store/state/conversations';
import { findWorkspace } from '../../../src/store/workspace';
import { createProject, snapshot } from '../../support/cli.js';

async function inboxOfThree() {
  const project = createProject({ 'store/a/PLANS.md': '', 'store/b/PLANS.md': '' });
  const request = { workspace: findWorkspace(project.root), caller: PERSON, cwd: project.root, env: {}, host: {} };
  const run = (name, input, sessionId = 'a') => runAction(findAction(name), input, { ...request, sessionId });
  await run('decision add', { title: 'Mine', by: 'user' });
  await run('decision add', { title: 'First choice', by: 'agent' });
  await run('decision add', { title: 'Proposal', by: 'agent', proposed: true });
  await run('decision add', { title: 'Second choice', by: 'agent' });
  const waiting = async (session) => (await run('inbox list', {}, session)).items.map(({ id }) => id);
  return { project, run, waiting };
}

test("proposals come first, then the agent's choices from the newest, and the person's own never", async () => {
  const { waiting } = await inboxOfThree();
  expect(await waiting()).toEqual(['D-003', 'D-004', 'D-002']);
});

test.each([0, 1])('answer %i of each item takes it out of the inbox', async (index) => {
  const { run, waiting } = await inboxOfThree();
  for (const { answers } of (await run('inbox list', {})).items) await run(answers[index].action, answers[index].input);
  expect(await waiting()).toEqual([]);
});

test('dismissing changes no record, and can be undone', async () => {
  const { project, run, waiting } = await inboxOfThree();
  const before = snapshot(project.path('store/a'));
  await run('inbox dismiss', { id: ['d-4'] });
  expect(await waiting()).toEqual(['D-003', 'D-002']);
  expect(await run('inbox dismiss', { all: true })).toEqual({ ids: ['D-003', 'D-002'], dismissed: true });
  expect([await waiting(), snapshot(project.path('store/a'))]).toEqual([[], before]);
  await run('inbox dismiss', { id: ['D-002'], undo: true });
  expect(await waiting()).toEqual(['D-002']);
});

test('a dismissed choice comes back when it is rewritten, and hides nothing in another session', async () => {
  const { run, waiting } = await inboxOfThree();
  await run('inbox dismiss', { all: true });
  await run('decision edit', { id: 'D-002', why: 'A new reason' });
  for (const title of ['Mine', 'First choice']) await run('decision add', { title, by: 'agent' }, 'b');
  expect([await waiting('a'), await waiting('b')]).toEqual([['D-002'], ['D-002', 'D-001']]);
});

test.each([
  [{}, 'Give either --id ID or --all.'],
  [{ id: ['D-002'], all: true }, 'Give either --id ID or --all.'],
  [{ id: ['D-002', 'D-001'] }, 'D-001 is not in the inbox.'],
])('dismissing with %j is refused whole', async (input, message) => {
  const { run, waiting } = await inboxOfThree();
  await expect(run('inbox dismiss', input)).rejects.toThrow(message);
  expect(await waiting()).toHaveLength(3);
});
