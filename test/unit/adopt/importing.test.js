import { expect, test } from 'vitest';
import { projectInProcess } from '../../support/inProcess.js';
import { BEADS, KIRO, TASK_MASTER } from './fixtures.js';

const ISSUES = '.beads/issues.jsonl';
const ticketsOf = async (project) => (await project.act('ticket list')).tickets;

test('Beads: status, dependencies and parts are copied once, and the export is not written', async () => {
  const project = await projectInProcess(BEADS);
  await project.act('ticket add', { title: 'Our own' });
  expect((await project.act('import', { path: ISSUES, dryRun: true })).tickets).toHaveLength(4);
  expect(await ticketsOf(project)).toHaveLength(1);

  await project.act('import', { path: ISSUES });
  const byTitle = Object.fromEntries((await ticketsOf(project)).map((ticket) => [ticket.title, ticket]));
  expect(byTitle).toMatchObject({
    'Our own': { id: 'T-001' },
    Hem: { status: 'todo', after: [byTitle.Weave.id] },
    Warp: { status: 'done' },
    Weave: { status: 'doing', after: [byTitle.Warp.id] },
    Border: { status: 'blocked', parent: byTitle.Weave.id },
  });
  expect((await project.act('ticket show', { id: 'lm-a1' })).description).toBe('Sixty ends.');

  await project.act('ticket edit', { id: 'lm-c3', title: 'Hem by hand' });
  const index = project.read('store/login/TICKETS.md');
  expect(await project.act('import', { path: '.beads' })).toMatchObject({ tickets: [], present: 4 });
  expect([project.read('store/login/TICKETS.md'), project.read(ISSUES)]).toEqual([index, BEADS[ISSUES]]);

  project.write(ISSUES, `${BEADS[ISSUES]}{"id":"lm-d4","title":"Wash","dependencies":[{"depends_on_id":"lm-c3"}]}\n`);
  await project.act('import', { path: ISSUES });
  expect((await ticketsOf(project)).find(({ title }) => title === 'Wash').after).toEqual([byTitle.Hem.id]);
});

test('Task Master: subtasks become criteria', async () => {
  const project = await projectInProcess(TASK_MASTER);
  await project.act('import', { path: '.taskmaster' });
  expect(await project.act('ticket show', { id: 'T-002' })).toMatchObject({
    ...{ title: 'Weave', status: 'todo', after: ['T-001'], waitingOn: [] },
    criteria: [{ text: 'Border', checked: true }],
  });
  expect((await project.act('check')).problems).toEqual([]);
});

test('a secret is not copied', async () => {
  const token = `ghp_${'a1B2c3D4e5F6'.repeat(3)}`;
  const project = await projectInProcess({
    [ISSUES]: JSON.stringify({ id: 'a', title: `Revoke ${token}`, notes: token }),
  });
  await project.act('import', { path: ISSUES });
  expect(JSON.stringify(await project.act('ticket show', { id: 'T-001' }))).not.toMatch(/a1B2c3/i);
});

test('what cannot be done is refused with the next step', async () => {
  const project = await projectInProcess({ ...BEADS, ...KIRO, 'package.json': '{}' });
  const hint = (words) => ({ next: expect.stringContaining(words) });
  await expect(project.act('adopt', { path: ISSUES })).rejects.toMatchObject(hint('carryover import'));
  await expect(project.act('import', { path: 'package.json' })).rejects.toThrow('holds no tickets');
  await expect(project.act('import', { path: 'none.json' })).rejects.toThrow('There is no file');
  await project.act('adopt', { path: '.kiro/specs/heddles' });
  await expect(project.act('import', { path: ISSUES })).rejects.toMatchObject(hint('--session'));
});
