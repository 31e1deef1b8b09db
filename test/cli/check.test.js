import fs from 'node:fs';
import { expect, test } from 'vitest';
import { createProject, snapshot } from '../support/cli';

const inLogin = (files) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`store/login/${name}`, text]));
const checked = (project, ...words) => JSON.parse(project.run('check', '--json', ...words).stdout);

test('the example store is sound', () => {
  const project = createProject();
  fs.cpSync(new URL('../../example/store', import.meta.url), project.path('store'), { recursive: true });
  expect(project.ok('check')).toBe('No problems in 2 sessions.\n');
});

test('every problem of every session is listed by file and line, and nothing is written', () => {
  const project = createProject({
    '.carryover.json': '{\n  "langauge": "ko"\n}',
    'store/-odd/PLANS.md': '',
    'store/billing/TICKETS.md':
      '- [ ] T-1 A\n  - After: T-2\n- [ ] T-2 B\n  - After: T-1\n- [ ] T-3 C\n  - After: T-1\n',
    ...inLogin({
      'TICKETS.md': '- [ ] T-001 Login\n  - After: T-009, #12\n- [ ] T-002 Logout\n  - tickets/T-002-gone.md\n',
      'tickets/T-001-login.md': '# Login\n\n```js\n',
      'tickets/T-007-stray.md': '# Stray\n',
      'DECISIONS.md': '## Active\n\n- D-002 Use JWT\n',
      'decisions/D-002-use-jwt.md': '---\nid: D-002\nsupersedes: D-001\n---\n# Use JWT\n',
      'FAILURES.md': '## F-001 Cache it\n- Why: as T-404 showed\n- Tickets: T-008\n',
    }),
  });
  const before = snapshot(project.root);
  const { code, stdout } = project.run('check');
  expect(code).toBe(1);
  expect(stdout.split('\n\n')[0].split('\n')).toEqual(
    [
      /^\.carryover\.json:2: "langauge" is not a setting/,
      /^store\/-odd:1: This folder cannot be a session/,
      /^store\/billing\/TICKETS\.md:1: T-1 is in a circle/,
      /^store\/billing\/TICKETS\.md:3: T-2 is in a circle/,
      /D-002-use-jwt\.md:3: D-002 refers to D-001, and there is no such decision/,
      /FAILURES\.md:3: F-001 refers to T-008/,
      /TICKETS\.md:2: T-001 refers to T-009/,
      /TICKETS\.md:3: The detail file of T-002 is missing/,
      /T-001-login\.md:3: This code fence is never closed/,
      /T-007-stray\.md:1: This detail file has no line/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
  expect(snapshot(project.root)).toEqual(before);
  expect(checked(project, '--session', 'billing').problems).toHaveLength(3);
  expect(checked(project, '--fix').fixed).toEqual([]);
});

test('with no session to check, it fails', () => {
  expect(createProject().run('check')).toMatchObject({ code: 1, stderr: expect.stringContaining('no session') });
});

test.each([
  [
    'an exact copy',
    { 'TICKETS.md': '- [ ] T-1 A\n- [ ] T-2 B\n- [ ] T-1 A\n' },
    { 'TICKETS.md': '- [ ] T-1 A\n- [ ] T-2 B\n' },
  ],
  [
    'a link to a file that was renamed',
    { 'TICKETS.md': '- [ ] T-1 A\n  - tickets/T-1-old.md\n', 'tickets/T-1-new.md': '# A\n' },
    { 'TICKETS.md': '- [ ] T-1 A\n  - tickets/T-1-new.md\n' },
  ],
  [
    'two records with one id, and detail files that only their titles tell apart',
    {
      'TICKETS.md': '- [ ] T-1 B\r\n- [ ] T-1 A\r\n',
      'tickets/T-1-a.md': '# T-1 A\n',
      'tickets/T-1-b.md': '# T-1 B\n',
    },
    {
      'TICKETS.md': '- [ ] T-1 B\r\n  - tickets/T-1-b.md\r\n- [ ] T-2 A\r\n  - tickets/T-2-a.md\r\n',
      'tickets/T-2-a.md': '# T-2 A\n',
      'tickets/T-1-b.md': '# T-1 B\n',
    },
  ],
  [
    'markers that cut through two added records',
    {
      'FAILURES.md':
        '# F\n\n<<<<<<< HEAD\n## F-001 Poll\n||||||| base\n=======\n## F-001 Cache\n>>>>>>> feature\n- Why: slow\n',
    },
    { 'FAILURES.md': '# F\n\n## F-001 Poll\n- Why: slow\n\n## F-002 Cache\n- Why: slow\n' },
  ],
])('--fix mends %s', (_, before, after) => {
  const project = createProject(inLogin(before));
  expect(project.ok('check', '--fix')).toMatch(/^Fixed:\n- store\/login\/.*No problems/s);
  expect(snapshot(project.path('store/login'))).toMatchObject(after);
});

test.each([
  ['one ticket in two states', '- [ ] T-1 A\n- [x] T-1 A\n'],
  ['a conflict over one ticket', '<<<<<<< a\n- [x] T-1 A\n=======\n- [ ] T-1 A (Blocked)\n>>>>>>> b\n'],
  ['a conflict with one empty side', '<<<<<<< a\n=======\n- [ ] T-1 A\n>>>>>>> b\n'],
  [
    'a conflict with a known ancestor',
    '<<<<<<< a\n- [ ] T-1 B\n||||||| o\n- [ ] T-1 A\n=======\n- [ ] T-1 C\n>>>>>>> b\n',
  ],
  ['a conflict that holds prose', '<<<<<<< a\nOne\n- [ ] T-1 A\n=======\nTwo\n- [ ] T-2 B\n>>>>>>> b\n'],
])('--fix leaves %s to a person', (_, text) => {
  const project = createProject(inLogin({ 'TICKETS.md': text }));
  expect(project.run('check', '--fix').code).toBe(1);
  expect(project.read('store/login/TICKETS.md')).toBe(text);
});

test('without history, a reference follows only if it names the title, and any other is pointed out', () => {
  const project = createProject(
    inLogin({
      'TICKETS.md': '- [ ] T-1 Login\n- [ ] T-1 Audit\n',
      'PLANS.md': '- T-1 Audit first\n- Then T-1\n- T-1.2, T-10\n',
    }),
  );
  expect(checked(project, '--fix').notes).toEqual([
    {
      file: 'store/login/PLANS.md',
      line: 2,
      message: 'T-1 here now means "Login". If "Audit" was meant, change it to T-2.',
    },
  ]);
  expect(project.read('store/login/PLANS.md')).toBe('- T-2 Audit first\n- Then T-1\n- T-1.2, T-10\n');
});
