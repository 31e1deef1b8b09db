import { expect, test } from 'vitest';
import { projectInProcess } from '../support/inProcess.js';

test.each([
  ['a criterion', '  - [ ] Expires\n  - old\n', [{ text: 'Expires', checked: false }]],
  ['the title', '  - old\n', []],
])('prose that replaces a bullet does not run on from %s', async (_, below, criteria) => {
  const project = await projectInProcess();
  project.write('store/login/TICKETS.md', `- [ ] T-001 Login\n${below}- [ ] T-002 Logout\n`);
  await project.act('ticket edit', { id: 'T-001', description: 'with a form' });
  expect(project.read('store/login/TICKETS.md')).toContain('\n\n  with a form\n- [ ] T-002');
  const shown = await project.act('ticket show', { id: 'T-001' });
  expect(shown).toMatchObject({ title: 'Login', description: 'with a form', criteria });
});
