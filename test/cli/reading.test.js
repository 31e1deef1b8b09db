import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createProject } from '../support/cli.js';

const INDEX = 'store/shop/TICKETS.md';
const withTickets = (text, more) => createProject({ [INDEX]: text, ...more });
const summary = ({ tickets }) => tickets.map(({ id, title, status }) => `${id} ${title} ${status}`);
const problem = (file, line, text) => ({ file, line, message: expect.stringContaining(text) });

test.each([
  [
    'a sample in a fence or a comment is no ticket',
    '```\n- [ ] T-009 sample\n```\n<!--\n- [ ] T-008 old\n-->\n- [ ] T-1 A\n',
    ['T-1 A todo'],
  ],
  ['a box under a ticket is its criterion', '- [ ] T-1 A\n  - [ ] returns 401\n', ['T-1 A todo']],
  [
    "a box under a ticket's heading is its criterion",
    '## T-1 A\nStatus: Done\n- [ ] returns 401\n- [ ] logs it\n',
    ['T-1 A done'],
  ],
  [
    'words that only contain "done" are not done',
    '## T-1 A\n상태: 미완료\n### 완료 기준\n- [x] a\n## T-2 B\nStatus: not done\n',
    ['T-1 A todo', 'T-2 B todo'],
  ],
  ['a dependency is no status', '- [ ] T-2 B\n  - Blocked by: T-001\n', ['T-2 B todo']],
  ['a placeholder is no record', '## Active\n- 없음\n- None\n- [ ] (여기에 할 일을 적습니다.)\n', []],
  [
    'loose forms read like the clean one',
    'Shop\n\n* [X] t-7: A\n\n\n1. [x] **T-8** B\n-\t[ ]\tT-9\tC\n',
    ['t-7 A done', 'T-8 B done', 'T-9 C todo'],
  ],
  ['no status anywhere is unknown', '## T-1 A\nText.\n## T-2 B\n', ['T-1 A unknown', 'T-2 B unknown']],
])('%s', (_, text, expected) => {
  const shown = withTickets(text).json('show');
  expect([summary(shown), shown.problems]).toEqual([expected, []]);
});

test('a placeholder is no goal', () => {
  const project = createProject({ 'store/shop/PLANS.md': '## 목표\n- (여기에 목표를 적습니다.)\n' });
  expect(project.json('show').plan.goal).toBe('');
});

test.each([
  ['a fence that is never closed', '# A\n```sh\n- [ ] T-1 A\n', ['T-1 A todo'], 2, 'never closed'],
  ['prose with no record', '# A\n\nWe should fix the login.\n', [], 3, 'No ticket was found'],
  ['front matter that is not YAML', '---\na: [\n---\n- [ ] T-1 A\n', ['T-1 A todo'], 2, 'not valid YAML'],
  ['a missing detail file', '- [ ] T-1 A\n  - tickets/T-1-a.md\n', ['T-1 A todo'], 1, 'missing'],
])('%s is a problem with its line', (_, text, expected, line, message) => {
  const shown = withTickets(text).json('show');
  expect([summary(shown), shown.problems]).toEqual([expected, [problem(INDEX, line, message)]]);
});

test.each([
  ['two tickets with one id', '- [ ] T-1 A\n- [ ] T-1 B\n', 2, 'also the id'],
  ['a git conflict', '<<<<<<< ours\n- [ ] T-1 A\n=======\n- [ ] T-2 B\n>>>>>>> theirs\n', 1, 'conflict'],
])('with %s both are shown, and an edit is refused', (_, text, line, message) => {
  const project = withTickets(text);
  const { tickets, problems } = project.json('show');
  expect([tickets.map(({ title }) => title), problems]).toEqual([['A', 'B'], [problem(INDEX, line, message)]]);
  expect(project.run('ticket', 'done', 'T-1').code).toBe(1);
  expect(project.read(INDEX)).toBe(text);
});

describe('bytes', () => {
  const list = (mark) => `- [${mark}] T-1 로그인\n- [ ] T-2 B\n`;

  test.each([
    ['a BOM', (text) => Buffer.from(`\uFEFF${text}`)],
    ['CRLF', (text) => Buffer.from(text.replaceAll('\n', '\r\n'))],
    ['no final newline', (text) => Buffer.from(text.trimEnd())],
    ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['big-endian UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
    ['decomposed Hangul', (text) => Buffer.from(text.normalize('NFD'))],
  ])('with %s give the same records, are found, and are kept', (_, encode) => {
    const project = withTickets(encode(list(' ')));
    expect(summary(project.json('show'))).toEqual(['T-1 로그인 todo', 'T-2 B todo']);
    expect(project.ok('search', '로그인')).toContain('T-1');
    project.ok('ticket', 'done', 'T-1');
    expect(fs.readFileSync(project.path(INDEX))).toEqual(encode(list('x')));
  });

  test('of a decomposed file name match a composed link', () => {
    const project = withTickets('- [ ] T-1 A\n  - tickets/T-1-로그인.md\n', {
      ['store/shop/tickets/T-1-로그인.md'.normalize('NFD')]: '# A\n\nThe body.\n',
    });
    expect(project.json('show').problems).toEqual([]);
    expect(project.ok('ticket', 'show', 'T-1')).toContain('The body.');
  });

  test('in CP949 are named as the cause, and never written back', () => {
    const bytes = Buffer.concat([Buffer.from('- [ ] T-1 '), Buffer.from([0xb0, 0xa1, 0xb3, 0xaa, 0x0a])]);
    const project = withTickets(bytes);
    expect(project.json('show').problems).toEqual([problem(INDEX, 1, 'UTF-8')]);
    expect(project.run('ticket', 'done', 'T-1')).toMatchObject({ code: 1, stderr: expect.stringContaining('UTF-8') });
    expect(fs.readFileSync(project.path(INDEX))).toEqual(bytes);
  });
});

test('front matter opened with ---js is not run, and its record still shows', () => {
  const detail = 'store/shop/decisions/D-1-a.md';
  const project = createProject({
    'store/shop/DECISIONS.md': '## Active\n- D-1 A\n  - decisions/D-1-a.md\n',
    [detail]: "---js\n{ by: require('fs').writeFileSync('ran', '') }\n---\n# A\n",
  });
  expect(project.json('show')).toMatchObject({
    decisions: [{ id: 'D-1', status: 'active' }],
    problems: [problem(detail, 1, '"js"')],
  });
  expect(fs.existsSync(project.path('ran'))).toBe(false);
});

test('a detail file with no line in the index is shown, with a problem', () => {
  const detail = 'store/shop/tickets/TICKETS-0002-b.md';
  const shown = withTickets('- [ ] T-1 A\n', { [detail]: '# B\n' }).json('show');
  expect([summary(shown), shown.problems]).toEqual([
    ['T-1 A todo', 'T-0002 B unknown'],
    [problem(detail, 1, 'no line')],
  ]);
});

test("a store that git ignores is found, and a web project's store folder is no session", () => {
  const project = createProject(
    { '.gitignore': 'store/\n', [INDEX]: '- [ ] T-1 A\n', 'store/user/index.js': '' },
    { git: true },
  );
  expect(project.json('session', 'list').sessions.map(({ id }) => id)).toEqual(['shop']);
});
