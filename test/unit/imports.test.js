import { expect, test } from 'vitest';
import { readImport } from '../../src/core/imports';

const jsonl = (...issues) => issues.map((issue) => `${JSON.stringify(issue)}\r\n`).join('');
const gist = ({ tickets }) => tickets.map(({ id, status, after, parent }) => [id, status, after, parent]);

test('Beads gives status, blockers and parents, and leaves out what was deleted', () => {
  const links = [
    { depends_on_id: 'lm-a', type: 'blocks' },
    { depends_on_id: 'lm-e', type: 'parent-child' },
    { depends_on_id: 'lm-x', type: 'related' },
  ];
  const imported = readImport(
    jsonl(
      { id: 'lm-a', title: 'Frame', status: 'closed' },
      { id: 'lm-b', title: 'Reed', status: 'in_progress', dependencies: links },
      { id: 'lm-x', title: 'Gone', status: 'tombstone' },
    ),
  );
  expect(gist(imported)).toEqual([
    ['lm-a', 'done', [], undefined],
    ['lm-b', 'doing', ['lm-a'], 'lm-e'],
  ]);
  expect(imported.problems).toEqual([]);
});

test('a broken line and an unknown status are problems, and never done', () => {
  const imported = readImport(`${jsonl({ id: 'lm-a', title: 'Frame', status: 'constructor' })}{"id": "lm-b"`);
  expect(gist(imported)).toEqual([['lm-a', 'todo', [], undefined]]);
  expect(imported.problems.map(({ line }) => line)).toEqual([1, 2]);
});

const tasks = [
  { id: 1, title: 'Frame', status: 'done', subtasks: [{ title: 'Saw', status: 'done' }] },
  { id: '2', title: 'Reed', status: 'pending', dependencies: [1, '1.1'] },
];

test.each([
  ['at the top', { tasks }],
  ['under a tag', { master: { tasks } }],
])('Task Master gives its tasks %s', (_, json) => {
  const imported = readImport(JSON.stringify(json));
  expect(gist(imported)).toEqual([
    ['1', 'done', [], undefined],
    ['2', 'todo', ['1'], undefined],
  ]);
  expect(imported.tickets[0].criteria).toEqual([{ text: 'Saw', checked: true }]);
});

test('another tag is named, and read when asked for', () => {
  const text = JSON.stringify({ master: { tasks }, dye: { tasks: [{ id: 1, title: 'Vat' }] } });
  expect(readImport(text).problems[0].message).toContain('"dye"');
  expect(readImport(text, 'dye')).toMatchObject({ origin: 'task-master/dye', tickets: [{ title: 'Vat' }] });
  expect(() => readImport(text, 'spin')).toThrow('no tag "spin"');
});

test('a file that is cut short is refused, and other JSON is not known', () => {
  expect(() => readImport(JSON.stringify({ tasks }, null, 1).slice(0, -40))).toThrow(/Line \d+ is not valid JSON/);
  expect(readImport('{"name": "loom"}')).toBeUndefined();
});
