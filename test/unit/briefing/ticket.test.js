import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { conversationInProcess, projectInProcess } from '../../support/inProcess.js';

describe('ticket note', () => {
  test('adds to a ticket and changes nothing else of it', async () => {
    const project = await projectInProcess();
    await project.act('ticket add', { title: 'Rotate', body: 'Weekly.', criterion: ['Old ones get 401'] });
    await project.act('ticket note', { id: 'T-001', text: 'Signing works' });
    await project.act('ticket note', { id: '1', text: '재사용 검사만 남음' });
    expect(await project.act('ticket show', { id: 'T-001' })).toMatchObject({
      description: 'Weekly.',
      criteria: [{ text: 'Old ones get 401', checked: false }],
      notes: ['Signing works', '재사용 검사만 남음'],
    });
  });

  test.each([
    ['nothing', '- [ ] T-001 Rotate\n', []],
    ['a box', '- [ ] T-001 Rotate\n  - [ ] Old ones get 401\n', [{ text: 'Old ones get 401' }]],
  ])('on a line typed by hand with %s below it', async (_, line, criteria) => {
    const project = await projectInProcess();
    fs.writeFileSync(path.join(project.root, 'store/login/TICKETS.md'), `# TICKETS.md\n\n## Active\n\n${line}`);
    await project.act('ticket note', { id: 'T-001', text: 'Half done' });
    expect(await project.act('ticket show', { id: 'T-001' })).toMatchObject({ criteria, notes: ['Half done'] });
  });

  test('is no news to the conversation that wrote it', async () => {
    const project = await projectInProcess();
    await project.act('ticket add', { title: 'Rotate', start: true });
    const agent = conversationInProcess(project);
    await agent.start();
    await agent.act('ticket note', { id: 'T-001', text: 'Half done' });
    expect(await agent.prompt('ok')).toEqual({});
  });
});
