import { describe, expect, test } from 'vitest';
import { projectInProcess } from '../support/inProcess.js';

const LIST = 'store/login/TICKETS.md';

test('an edit is refused only if its own field has changed since it was seen', async () => {
  const { act } = await projectInProcess();
  await act('ticket add', { title: 'Old', body: 'Old' });
  await act('ticket block', { id: 'T-001', reason: 'Old' });
  await act('decision add', { title: 'Old', why: 'Old', path: ['a', 'b'] });
  await act('failure add', { title: 'A', why: 'Old' });
  await act('reference add', { source: 'https://host.test', takeaway: ['a', 'b'], use: ['c'] });
  await act('memory propose', { text: 'A', why: 'Old' });
  await act('plan set', { goal: 'Old', allow: ['a/**', 'b/**'], gate: ['test=make'] });
  const { id: entry } = await act('progress add', { next: ['a', 'b'] });
  for (const [name, id, field, was, mine] of [
    ['ticket edit', 'T-001', 'title', 'Old', 'Mine'],
    ['ticket edit', 'T-001', 'description', 'Old', 'Mine'],
    ['ticket edit', 'T-001', 'reason', 'Old', 'Mine'],
    ['decision edit', 'D-001', 'title', 'Old', 'Mine'],
    ['decision edit', 'D-001', 'why', 'Old', 'Mine'],
    ['decision edit', 'D-001', 'impact', '', 'Mine'],
    ['decision edit', 'D-001', 'path', 'a\nb', ['mine']],
    ['failure edit', 'F-001', 'why', 'Old', 'Mine'],
    ['reference edit', 'R-001', 'takeaway', 'a\nb', ['mine']],
    ['progress edit', entry, 'next', 'a\nb', ['mine']],
    ['memory edit', 'M-001', 'why', 'Old', 'Mine'],
    ['plan set', undefined, 'goal', 'Old', 'Mine'],
    ['plan set', undefined, 'allow', 'a/**\nb/**', ['mine/**']],
    ['plan set', undefined, 'gate', 'test: make', ['test=mine']],
  ]) {
    const edit = (value) => act(name, { ...(id && { id }), [field]: value, was });
    await edit(mine);
    await expect(edit(Array.isArray(mine) ? ['late=r'] : 'Later'), `${name} ${field}`).rejects.toMatchObject({
      code: 'changed',
      message: expect.stringMatching(/It is now: .*mine/i),
    });
  }
  await expect(act('ticket edit', { id: 'T-001', title: 'A', note: 'B', was: 'C' })).rejects.toThrow('one field');
});

test('a description is saved beside criteria that changed meanwhile', async () => {
  const { act } = await projectInProcess();
  await act('ticket add', { title: 'A', body: 'Old.', criterion: ['One'] });
  await act('ticket edit', { id: 'T-001', criterion: ['Two', 'Three'], note: 'Half way' });
  await act('ticket edit', { id: 'T-001', criterion: [], was: 'One' });
  await act('ticket check', { id: 'T-001', number: 2, was: 'Two' });
  await act('ticket edit', { id: 'T-001', description: 'New.', was: 'Old.' });
  expect((await act('ticket show', { id: 'T-001' })).body).toBe(
    'New.\n\n## Criteria\n\n- [x] Two\n- [ ] Three\n\n## Notes\n\n- Half way',
  );
});

test('a new body leaves numbered sub-tasks where they are', async () => {
  const project = await projectInProcess();
  const text = '- [ ] 1. Paint\n  - [x] 1.1 Sand\n  - [ ] 1.2 Prime\n- [ ] 2. Rest\n';
  project.write('tasks.md', text);
  await project.act('adopt', { path: 'tasks.md', as: 'tickets' });
  await project.act('ticket edit', { id: '1', body: 'In green.' });
  expect(project.read('tasks.md')).toBe(text.replace('Paint\n', 'Paint\n\n  In green.\n'));
});

describe('notes and boxes below a ticket in the list', () => {
  const BELOW = '  - Ask the desk\n  - [ ] Sand it\n';

  test('are changed there, and no detail file copies them', async () => {
    const project = await projectInProcess();
    project.write(LIST, `## Active\n\n- [ ] T-001 Paint\n${BELOW}`);
    await project.act('ticket edit', { id: 'T-001', body: '- Ask the shop' });
    await project.act('ticket edit', { id: 'T-001', criterion: ['Prime it'] });
    expect(project.read(LIST)).toBe(
      '## Active\n\n- [ ] T-001 Paint\n  - Ask the shop\n  - [ ] Sand it\n  - [ ] Prime it\n',
    );
    expect((await project.act('ticket show', { id: 'T-001' })).detailFile).toBeUndefined();
  });

  test('are shown beside those of a detail file, and each is changed where it stands', async () => {
    const project = await projectInProcess();
    const { act } = project;
    await act('ticket add', { title: 'Paint', body: 'Green.', criterion: ['It is dry'] });
    const before = project.read(LIST).replace('paint.md\n', `paint.md\n${BELOW}`);
    project.write(LIST, before);
    await act('ticket check', { id: 'T-001', number: 2 });
    await act('ticket edit', { id: 'T-001', note: 'Ask the shop', was: 'Ask the desk' });
    await act('ticket edit', { id: 'T-001', body: 'Red.' });
    expect(project.read(LIST)).toBe(before.replace('desk', 'shop').replace('[ ] Sand', '[x] Sand'));
    expect(await act('ticket show', { id: 'T-001' })).toMatchObject({
      body: 'Red.\n\n## Criteria\n\n- [ ] It is dry',
      criteria: [{ text: 'It is dry' }, { text: 'Sand it', checked: true }],
      notes: ['Ask the shop'],
    });
  });
});

describe('where headings are categories', () => {
  async function after(text, ...calls) {
    const project = await projectInProcess();
    project.write(LIST, text);
    for (const [name, input] of calls) await project.act(name, input);
    return project.read(LIST);
  }
  const finish = ['ticket done', { id: 'T-3' }];
  const ruled = (...blocks) => `# Work\n\n${blocks.join('\n\n---\n\n')}\n`;
  const [ONE, TWO, THREE] = ['### ✅ T-1 One\nA.', '### T-2 Two\nB.', '### T-3 Three\nC.'];

  test('a card dropped among others of another column stays under its heading', async () => {
    const text = ruled(`## Security\n\n${ONE}`, TWO, `## Speed\n\n${THREE}`);
    const drop = ['ticket move', { id: 'T-3', below: 'T-1', withinStatus: true }];
    expect(await after(text, finish, drop)).toBe(text.replace('T-3', '✅ T-3'));
  });

  test('a ticket goes to the Done of its own category', async () => {
    const category = (name, open, done) => `## ${name}\n\n### To do\n\n${open}\n### Done\n\n${done}`;
    const web = category('Web', '- [ ] T-1 A\n', '- [x] T-2 B\n\n');
    expect(await after(web + category('App', '- [ ] T-3 C\n', '- [x] T-4 D\n'), finish)).toBe(
      web + category('App', '', '- [x] T-4 D\n- [x] T-3 C\n'),
    );
  });

  test('a ticket in a category below a status stays, and says its status itself', async () => {
    const text = '# Work\n\n## To do\n\n### App\n\n#### T-3 C\n\n#### T-4 D\n\n## Done\n\n#### T-1 A\n';
    expect(await after(text, finish)).toBe(text.replace('C\n', 'C\n\n**Status:** Done\n'));
  });

  test.each([
    [{ id: 'T-3', above: 'T-1' }, [THREE, ONE, TWO]],
    [{ id: 'T-1', below: 'T-3' }, [TWO, THREE, ONE]],
    [{ id: 'T-2', above: 'T-1' }, [TWO, ONE, THREE]],
    [{ id: 'T-2', below: 'T-1' }, [ONE, TWO, THREE]],
  ])('the move %j leaves one --- line between each two', async (input, order) => {
    expect(await after(ruled(ONE, TWO, THREE), ['ticket move', input])).toBe(ruled(...order));
  });
});

test('the plan takes what people type into it', async () => {
  const { act } = await projectInProcess();
  await act('plan set', { gate: ['test=make', 'lint=make lint'], gatePath: ['test=src/**'] });
  const gate = ['test:e2e=`npm run test:e2e`'];
  expect(await act('plan set', { goal: 'One. \n\nTwo. ', scopeNote: ['Node.js', 'main.js'], gate })).toMatchObject({
    goal: 'One.\nTwo.',
    scope: { paths: [], notes: ['Node.js', 'main.js'] },
    gates: [{ name: 'test', paths: ['src/**'] }, { name: 'lint' }, { name: 'test:e2e', command: 'npm run test:e2e' }],
  });
  const { gates } = await act('plan set', { gate: ['test=', 'unit=make'] });
  expect(gates.at(-1)).toEqual({ name: 'unit', command: 'make', paths: ['src/**'] });
});
