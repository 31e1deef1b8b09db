import { expect, test } from 'vitest';
import { diff } from '../../../src/protocol/patch';
import { ticketCounts, ticketDetail, tickets } from '../../../src/extension/dashboard/slices/tickets';
import { readerOf } from '../../../src/session/reader';
import { requireSession } from '../../../src/store/sessions';
import { findWorkspace } from '../../../src/store/workspace';
import { createProject } from '../../support/cli.js';

function contextOf(text) {
  const project = createProject({ 'store/s/TICKETS.md': text });
  return { project, session: readerOf(requireSession(findWorkspace(project.root), 's')) };
}

test('a line added at the top sends one card, not every card below it', () => {
  const context = contextOf('- [ ] T-1 A\n- [ ] T-2 B\n');
  const before = tickets(context);
  context.project.write('store/s/TICKETS.md', '- [ ] T-3 C\n- [ ] T-1 A\n- [ ] T-2 B\n');
  context.session.forget();
  expect(diff(before, tickets(context))).toEqual({
    rows: [{ key: 'T-3', id: 'T-3', title: 'C', status: 'todo' }, [0, 2]],
  });
});

test('two tickets with one id are both shown', () => {
  expect(tickets(contextOf('- [ ] T-1 A\n- [x] T-1 B\n')).map(({ key }) => key)).toEqual(['T-1', 'T-1 (2)']);
});

test('a dropped ticket counts neither as done nor in the total', () => {
  const context = contextOf('- [x] T-1 A\n- [ ] T-2 B (Dropped: no)\n- [ ] T-3 C\n');
  expect(ticketCounts(context)).toMatchObject({ done: 1, total: 2 });
});

test.each([
  ['drops criteria and their heading', 'Why.\n\n## Criteria\n\n- [ ] a\n- [x] b', 'Why.'],
  ['keeps a heading that has more below it', '## Plan\n\n- [ ] a\n\nMore.', '## Plan\n\nMore.'],
  ['keeps a checkbox in a fence', '```\n- [ ] a\n```', '```\n- [ ] a\n```'],
  ['drops a comment', '<!-- a -->\nWhy.', 'Why.'],
  ['does not take the lines under a bullet for code', '    - a\n      - b', '- a\n  - b'],
])('the description that is rendered %s', (_, body, prose) => {
  const context = contextOf('- [ ] T-1 A\n');
  context.project.write('store/s/tickets/T-1-a.md', `# A\n\n${body}\n`);
  expect(ticketDetail(context, 'T-1').prose).toBe(prose);
});
