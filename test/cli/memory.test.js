import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { snapshot, writeFiles } from '../support/cli.js';
import { conversation, projectWithSession } from '../support/hooks.js';

const TITLE = 'Keep the token in localStorage';
const lessonsOf = (project) => project.json('memory', 'list').lessons;
const briefOf = (project, session = 'other') => project.ok('brief', '--session', session);
const fail = (project, session, title = TITLE) =>
  project.ok('failure', 'add', title, '--why', 'another origin', '--session', session);
const again = (project, session) => project.ok('failure', 'again', 'F-001', '--session', session);
const twoSessions = (files) => projectWithSession([['session', 'new', 'other']], { files });

describe('a repeated failure', () => {
  test('becomes one proposal at the third time, and reaches another session only once approved', () => {
    const project = twoSessions({
      'store/old/PLANS.md': '# PLANS.md\n',
      'store/old/logs/2025-01-02_0900.md': '## Failed attempts\n- keep token in LocalStorage: no\n',
    });
    fail(project, 'login');
    expect(fs.existsSync(project.path('store/MEMORY.md'))).toBe(false);
    expect(again(project, 'login')).toContain('proposed as lesson M-001');
    project.ok('wrap', '--session', 'login');
    expect(again(project, 'login')).not.toContain('lesson');

    const [lesson, ...more] = lessonsOf(project);
    expect(more).toEqual([]);
    expect(lesson).toMatchObject({
      id: 'M-001',
      status: 'proposed',
      title: `Do not retry: ${TITLE}`,
      why: 'another origin',
    });
    expect(lesson.occurrences.map((place) => place.split(' ')[0])).toEqual([
      'old/2025-01-02_0900',
      'login/F-001',
      'login/F-001',
      'login/F-001',
    ]);
    expect(project.json('inbox', 'list', '--session', 'other').items).toMatchObject([{ id: 'M-001', kind: 'lesson' }]);

    const stranger = conversation(project, { session: 'other' });
    expect(
      stranger.start().context +
        stranger.run('memory', 'list') +
        stranger.run('search', 'token') +
        stranger.run('inbox', 'list'),
    ).not.toContain('localStorage');
    project.ok('memory', 'approve', 'M-001');
    expect(briefOf(project)).toContain(`M-001 Do not retry: ${TITLE} | why: another origin`);
    expect(project.json('search', 'retry', '--all', '--kind', 'memory').hits).toMatchObject([{ id: 'M-001' }]);
    project.ok('memory', 'retire', 'M-001', 'one origin now');
    expect(briefOf(project)).not.toContain('localStorage');
  });

  test('gives one proposal also when several processes see it at once', async () => {
    const project = twoSessions();
    await Promise.all(
      [1, 2, 3, 4, 5].map(() => project.start('failure', 'add', TITLE, '--why', 'no', '--session', 'login')),
    );
    expect(lessonsOf(project)).toHaveLength(1);
  });

  test('does not return once rejected, even reworded', () => {
    const project = twoSessions();
    for (const step of [fail, again, again]) step(project, 'login');
    project.ok('memory', 'edit', 'M-001', '--title', 'Use cookies');
    project.ok('memory', 'reject', 'M-001');
    again(project, 'login');
    fail(project, 'other');
    expect(lessonsOf(project)).toMatchObject([{ id: 'M-001', status: 'rejected' }]);
    expect(project.run('memory', 'propose', 'use cookies!')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('rejected'),
    });
  });

  test('counts as approved by setting, unless it looks private, and goes stale when it is resolved', () => {
    const project = twoSessions({ '.carryover.json': '{"approveRepeats":true}' });
    for (const title of [TITLE, 'Mail kim@example.com'])
      for (let time = 0; time < 3; time++) fail(project, 'login', title);
    expect(lessonsOf(project).map(({ status }) => status)).toEqual(['approved', 'proposed']);
    for (const id of ['F-001', 'F-002', 'F-003']) project.ok('failure', 'resolve', id, '--session', 'login');
    expect(briefOf(project)).toContain('M-001 (stale, check it first: the failure behind it is resolved)');
  });

  test('counts once where a session was continued, and the copies say where they came from', () => {
    const project = projectWithSession(
      [
        ['ticket', 'add', 'Open'],
        ['ticket', 'add', 'Shut'],
        ['ticket', 'done', 'T-002'],
        ['decision', 'add', 'Use JWT'],
      ],
      { files: { 'store/login/logs/2025-01-02_0900.md': '## Failed attempts\n- Poll the proxy: too slow\n' } },
    );
    fail(project, 'login');
    again(project, 'login');
    project.ok('session', 'new', 'second', '--from', 'login');
    project.ok('session', 'new', 'third', '--from', 'second');
    expect(project.json('show', '--session', 'third')).toMatchObject({
      tickets: [{ title: 'Open' }],
      decisions: [{ title: 'Use JWT', from: 'login/D-001' }],
      failures: [
        { title: 'Poll the proxy', from: expect.stringContaining('login/2025-01-02_0900') },
        { title: TITLE, from: 'login/F-001' },
      ],
    });
    expect(project.ok('memory', 'scan')).toBe('No new repeats.\n');
    again(project, 'third');
    expect(lessonsOf(project)).toMatchObject([
      { occurrences: [/^login/, /^login/, /^third/].map((place) => expect.stringMatching(place)) },
    ]);
  });
});

describe('a proposal', () => {
  test('shows the five questions, and only the person can rule on it', () => {
    const project = twoSessions({ 'docs/money.md': 'Cents.\n' });
    const agent = conversation(project);
    const output = agent.run(
      'memory',
      'propose',
      'Keep money in cents',
      '--source',
      'docs/money.md',
      '--owner',
      'billing',
    );
    expect(output).toMatch(/^M-001 Keep money in cents\n/);
    expect(output.match(/(?<=\? )(?:Yes|No|You decide)/g)).toEqual(['You decide', 'Yes', 'Yes', 'Yes', 'You decide']);
    const careless = project.json('memory', 'propose', 'Log in with password=hunter2');
    expect(careless.checks.map(({ answer }) => answer)).toEqual(['ask', 'no', 'no', 'no', 'ask']);
    for (const words of [['approve'], ['reject'], ['retire'], ['remove'], ['edit', '--title', 'Mine']])
      expect(() => agent.run('memory', ...words, 'M-001')).toThrow('An agent can only propose');
    expect(agent.run('memory', 'propose', 'Keep money in cents.')).toContain('It was there already.');
    expect(lessonsOf(project).map(({ status }) => status)).toEqual(['proposed', 'proposed']);
  });

  test('goes stale with its source, until the person says that it holds', () => {
    const project = twoSessions({ 'docs/money.md': 'Cents.\n' });
    project.ok('memory', 'propose', 'Keep money in cents', '--source', 'money.md', { cwd: project.path('docs') });
    project.ok('memory', 'approve', 'M-001');
    const states = [];
    for (const change of [
      () => project.write('docs/money.md', 'Cents.\r\n'),
      () => project.write('docs/money.md', 'Dollars.\n'),
      () => fs.rmSync(project.path('docs/money.md')),
    ]) {
      change();
      states.push([lessonsOf(project)[0].stale, project.json('inbox', 'list', '--session', 'login').items.length]);
      project.ok('memory', 'approve', 'M-001');
      expect(briefOf(project)).not.toContain('stale');
    }
    expect(states).toEqual([
      [undefined, 0],
      ['its source has changed', 1],
      ['its source is gone', 1],
    ]);
  });

  test('moves alone in a file that was written by hand', () => {
    const before =
      '\ufeff# 기억\r\n\r\n<!-- 팀 규칙 -->\r\n\r\n## 승인됨\r\n\r\n- 금액은 센트로  \r\n\r\n## 제안됨\r\n\r\n### M-007 UTC로 저장\r\n- 메모: 그대로\r\n';
    const project = twoSessions({ 'store/MEMORY.md': before });
    expect(briefOf(project).match(/센트|UTC/g)).toEqual(['센트']);
    project.ok('memory', 'approve', 'M-007');
    expect(project.read('store/MEMORY.md').replace(/\d{4}-\d\d-\d\d \d\d:\d\d/, 'NOW')).toBe(
      '\ufeff# 기억\r\n\r\n<!-- 팀 규칙 -->\r\n\r\n## 승인됨\r\n\r\n- 금액은 센트로  \r\n\r\n### M-007 UTC로 저장\r\n- 승인일: NOW\r\n- 메모: 그대로\r\n\r\n## 제안됨\r\n',
    );
  });

  test("can go into Claude Code's memory and out again, and what was there stays", () => {
    const project = twoSessions();
    const folder = path.join(project.home, '.claude/projects', project.root.replace(/[^a-zA-Z\d]/g, '-'), 'memory');
    const theirs = { 'MEMORY.md': '- [Role](role.md) — a designer\r\n', 'role.md': 'A designer.\n' };
    writeFiles(folder, theirs);
    project.ok('memory', 'propose', 'Cents: "always"', '--why', 'rounding');
    project.ok('memory', 'approve', 'M-001');
    expect(snapshot(folder)).toEqual(theirs);

    project.ok('memory', 'approve', 'M-001', '--claude');
    const { file } = project.json('memory', 'approve', 'M-001', '--claude').feedback;
    expect(project.read(file)).toMatch(
      /^---\nname: \S+\ndescription: "Cents: \\"always\\""\nmetadata:\n {2}type: feedback\n---\n[^]*\*\*Why:\*\* rounding/,
    );
    expect(snapshot(folder)['MEMORY.md']).toBe(
      `${theirs['MEMORY.md']}- [Lesson M-001](${path.basename(file)}) — Cents: "always"\r\n`,
    );
    project.ok('memory', 'retire', 'M-001');
    expect(snapshot(folder)).toEqual(theirs);

    project.ok('memory', 'approve', 'M-001', '--claude');
    fs.appendFileSync(file, 'And in reports.\n');
    expect(project.ok('memory', 'retire', 'M-001')).toContain('Left as it is');
    expect(project.read(file)).toContain('And in reports.');
  });
});

test.each([
  ['the merge driver', true],
  ['check --fix', false],
])("%s keeps both branches' lessons, logs and questions", (_, driver) => {
  const project = projectWithSession([], { git: true });
  const work = (name, day) => {
    project.ok('memory', 'propose', `Lesson of ${name}`);
    project.ok(
      'question',
      'add',
      `Why ${name}?`,
      '--concept',
      name,
      '--category',
      'x',
      '--trigger',
      'user-asked',
      '--commit',
      'abc1234',
    );
    project.ok('retro');
    const index = day === 1 ? '# INDEX.md\n\n' : project.read('store/login/logs/INDEX.md');
    project.write(
      'store/login/logs/INDEX.md',
      index.replace('\n\n', `\n\n- 2025-01-0${day}_0900 — ${name}. 1 commit\n`),
    );
    project.git('add', '-A');
    project.git('commit', '-qm', name);
  };
  if (driver) project.ok('merge-driver', 'on');
  work('base', 1);
  project.git('checkout', '-qb', 'feature');
  work('feature', 3);
  project.git('checkout', '-q', 'main');
  work('main', 2);
  const merge = () => project.git('merge', '--no-edit', 'feature');
  if (driver) merge();
  else expect(merge).toThrow();
  project.ok('check', ...(driver ? [] : ['--fix']));
  expect(lessonsOf(project).map(({ id, title }) => `${id} ${title}`)).toEqual([
    'M-001 Lesson of base',
    'M-002 Lesson of main',
    'M-003 Lesson of feature',
  ]);
  expect(project.read('store/login/logs/INDEX.md').match(/(?<=— )\w+/g)).toEqual(['feature', 'main', 'base']);
  expect(project.json('retro').studyOrder).toEqual(['base', 'main', 'feature']);
});

test('two lessons with one number are reported, and check --fix gives the later a new one', () => {
  const before = '## Approved\n\n### M-001 Cents\n\n## Proposed\n\n### M-001 UTC\n- Why: travel\n';
  const project = twoSessions({ 'store/MEMORY.md': before });
  expect(project.run('check').stdout).toMatch(/^store\/MEMORY.md:7: M-001 is also the id/);
  project.ok('check', '--fix');
  expect(project.read('store/MEMORY.md')).toBe(before.replace('M-001 UTC', 'M-002 UTC'));
});
