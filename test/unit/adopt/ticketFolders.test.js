import { expect, test } from 'vitest';
import { conversationInProcess } from '../../support/inProcess.js';
import { adopted, BACKLOG, KANBAN, statuses, text } from './fixtures.js';

const REED = 'backlog/tasks/task-2 - Reed.md';

test('each file is a ticket, in the order of their numbers, the completed ones too', async () => {
  const project = await adopted(BACKLOG, 'backlog/tasks');
  const { tickets, problems } = await project.show();
  expect([statuses(tickets), problems]).toEqual([['task-1 done', 'task-2 todo', 'task-10 todo'], []]);
  expect(statuses((await project.act('ticket list', { ready: true })).tickets)).toEqual(['task-2 todo']);
  expect(await project.act('ticket show', { id: 'task-2' })).toMatchObject({
    description: 'About: Reed.',
    criteria: [{ checked: false }],
  });
});

test.each([
  ['ticket start', {}, 'To Do', 'In Progress'],
  ['ticket done', {}, 'To Do', 'Done'],
  ['ticket block', { reason: 'no cane' }, '[task-1]\n', '[task-1]\nblocked: no cane\n'],
  ['ticket check', { number: 1 }, '[ ]', '[x]'],
  ['ticket edit', { title: 'Steel reed' }, 'title: Reed', 'title: Steel reed'],
])("%s changes one line, in the tool's words", async (action, input, before, after) => {
  const project = await adopted(BACKLOG, 'backlog/tasks');
  await project.act(action, { id: 'task-2', ...input });
  expect(project.read(REED)).toBe(BACKLOG[REED].replace(before, after));
});

test("a new description stays between the tool's markers", async () => {
  const project = await adopted(BACKLOG, 'backlog/tasks');
  await project.act('ticket edit', { id: 'task-2', body: 'Ten dents.' });
  expect(project.read(REED)).toBe(BACKLOG[REED].replace('About: Reed.', 'Ten dents.'));
});

test('new tickets get a file and a number each', async () => {
  const project = await adopted(BACKLOG, 'backlog/tasks');
  await Promise.all(['Bench', 'Lamp'].map((title) => project.act('ticket add', { title })));
  await project.act('ticket add', { title: 'Dust cover', after: ['task-10'], body: 'Of linen.' });
  expect(project.read('backlog/tasks/task-13 - dust-cover.md')).toBe(
    text(
      '---',
      'id: task-13',
      'title: Dust cover',
      'status: To Do',
      'dependencies: [task-10]',
      '---',
      '',
      '## Description',
      '',
      'Of linen.',
    ),
  );
});

test('a ticket cannot be made to wait for itself by way of another file', async () => {
  const project = await adopted(BACKLOG, 'backlog/tasks');
  await expect(project.act('ticket edit', { id: 'task-2', after: ['task-10'] })).rejects.toThrow('wait for itself');
});

test('Kanban Markdown keeps its quotes', async () => {
  const project = await adopted(KANBAN, '.devtool/features');
  await project.act('ticket start', { id: 'wax-2026-02-02' });
  expect(project.read('.devtool/features/wax-2026-02-02.md')).toContain('status: "in-progress"\n');
  expect(statuses((await project.show()).tickets)).toEqual(['oil-2026-02-01 done', 'wax-2026-02-02 doing']);
});

test('a running conversation is told of a change to one of the files', async () => {
  const project = await adopted(BACKLOG, 'backlog/tasks');
  const agent = conversationInProcess(project, { session: 'loom' });
  await agent.start();
  await agent.prompt('go on');
  project.write(REED, BACKLOG[REED].replace('To Do', 'Done'));
  expect((await agent.prompt('and now')).context).toContain('task-2');
});

test('a folder of notes is no folder of tickets', async () => {
  await expect(adopted({ 'tasks/a.md': '# Building\n', 'tasks/b.md': '# Testing\n' }, 'tasks')).rejects.toThrow(
    'No ticket was found',
  );
});
