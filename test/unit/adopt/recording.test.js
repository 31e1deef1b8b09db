import { expect, test } from 'vitest';
import { conversationInProcess } from '../../support/inProcess.js';
import { adopted, BACKLOG, EXEC_PLAN, GSD, KIRO, OPEN_SPEC, SPEC_KIT, SUPERPOWERS, TASK_PLAN } from './fixtures.js';

test.each([
  ['specs/002-loom', SPEC_KIT, /^T004$/],
  ['openspec/changes/add-shuttle', OPEN_SPEC, /^1\.3$/],
  ['.kiro/specs/heddles', KIRO, /^4$/],
  [Object.keys(SUPERPOWERS)[0], SUPERPOWERS, /^3$/],
  ['.agent/dye.md', EXEC_PLAN, /^t\./],
  ['task_plan.md', TASK_PLAN, /^t\./],
  ['.planning', GSD, /^02-02$/],
  ['backlog/tasks', BACKLOG, /^task-11$/],
])("an agent's day of recording goes through in %s", async (path, files, newId) => {
  const project = await adopted(files, path);
  const agent = conversationInProcess(project, { session: 'loom' });
  await agent.start();
  await agent.prompt('Never use glue on the frame.');

  const { id } = await agent.act('ticket add', { title: 'Oil the frame', criterion: ['No squeak'], start: true });
  expect(id).toMatch(newId);
  await agent.act('ticket note', { id, text: 'Linseed works' });
  await agent.act('ticket done', { id });
  await agent.act('remember', {
    text: 'No glue on the frame',
    quote: 'Never use glue on the frame',
    forbid: ['glue/**'],
  });
  const first = await agent.act('decision add', { title: 'Oil once', why: 'It is quick' });
  await agent.act('decision add', { title: 'Oil twice', why: 'It lasts', supersedes: [first.id] });
  await agent.act('failure add', { title: 'Wax', why: 'It smears', instead: 'Oil' });

  const { tickets, decisions, failures, problems } = await project.show();
  const decision = (title) => decisions.find((one) => one.title === title);
  expect(problems).toEqual([]);
  expect(tickets.find((ticket) => ticket.id === id)).toMatchObject({ title: 'Oil the frame', status: 'done' });
  expect(await project.act('ticket show', { id })).toMatchObject({ notes: [expect.stringContaining('Linseed')] });
  expect(decision('No glue on the frame')).toMatchObject({ status: 'active', by: 'user' });
  expect([decision('Oil once').status, decision('Oil twice').status]).toEqual(['superseded', 'active']);
  expect(failures.at(-1)).toMatchObject({ title: 'Wax', why: 'It smears' });
});
