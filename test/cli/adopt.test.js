import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createProject, snapshot } from '../support/cli.js';

const TICKETS = '# Work\n\n### K-07 — Import\n**Status**: ✅ Complete\n\n### K-08 — Export\n**Status**: ⬜ Open\n';
const adr = (number, title, status) =>
  `# ${number}. ${title}\n\nDate: 2026-01-09\n\n## Status\n\n${status}\n\n## Context\n\nSmall.\n\n## Decision\n\n${title}.\n`;
const ADRS = {
  'docs/adr/README.md': '# Decisions\n',
  'docs/adr/template.md': '# Title\n',
  'docs/adr/0001-use-sqlite.md': adr(1, 'Use SQLite', 'Accepted'),
  'docs/adr/0002-use-cron.md': adr(2, 'Use cron', 'Proposed'),
};
const statuses = (records) => records.map(({ id, status }) => `${id} ${status}`);

describe('adopting a ticket list', () => {
  test('gives a board in one step, and edits the file in place', () => {
    const project = createProject({ 'TICKETS.md': TICKETS });
    expect(project.ok('adopt', 'TICKETS.md')).toContain('TICKETS.md: 2 tickets (headings): 1 done, 1 todo.');
    expect(project.read('TICKETS.md')).toBe(TICKETS);
    expect(statuses(project.json('show').tickets)).toEqual(['K-07 done', 'K-08 todo']);

    project.ok('ticket', 'done', 'K-08');
    expect(project.ok('ticket', 'add', 'Print', '--criterion', 'Fits a page')).toMatch(/^K-09 /);
    expect(project.read('TICKETS.md')).toBe(
      `${TICKETS.replace('⬜ Open', '✅ Complete')}\n### K-09 — Print\n**Status**: ⬜ To do\n\n- [ ] Fits a page\n`,
    );
    expect(fs.readdirSync(project.root).sort()).toEqual(['TICKETS.md', 'store']);
  });

  test('changes nothing in a dry run, or when it only lists what there is', () => {
    const project = createProject({
      'docs/TODO.md': '- [ ] A\n',
      'README.md': '- [ ] B\n',
      'TASKS.md': 'Prose.\n',
      ...ADRS,
    });
    const before = snapshot(project.root);
    expect(project.json('adopt', 'docs/TODO.md', '--dry-run')).toMatchObject({
      kind: 'tickets',
      count: 1,
      newSession: true,
    });
    expect(project.json('adopt').candidates).toEqual([
      { path: 'docs/TODO.md', kind: 'tickets', dialect: 'checkbox list', count: 1 },
      { path: 'docs/adr', kind: 'decisions', dialect: 'one per file', count: 2 },
    ]);
    expect(snapshot(project.root)).toEqual(before);
  });

  test("hides the session's own tickets only when told to, and can be undone", () => {
    const project = createProject({ 'docs/TICKETS.md': TICKETS }, { git: true });
    project.ok('session', 'new', 'shop');
    project.ok('ticket', 'add', 'Own');
    const plan = project.read('store/shop/PLANS.md');
    expect(project.run('adopt', 'docs/TICKETS.md')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('--replace'),
    });

    project.ok('adopt', 'TICKETS.md', '--replace', { cwd: project.path('docs') });
    expect(project.json('show').tickets).toHaveLength(2);
    project.ok('adopt', 'docs/TICKETS.md', '--undo');
    expect(statuses(project.json('show').tickets)).toEqual(['T-001 todo']);
    expect(project.read('store/shop/PLANS.md')).toBe(plan);
  });

  test.each([
    ['TASKS.md', 'No ticket was found'],
    ['notes.md', '--as'],
    ['missing.md', 'There is no file'],
    ['.env', 'not a Markdown file'],
    ['../home', 'outside the workspace'],
  ])('refuses %s', (file, reason) => {
    const project = createProject({ 'TASKS.md': 'Run make.\n', 'notes.md': 'Prose.\n', '.env': '- [ ] A\n' });
    expect(project.run('adopt', file)).toMatchObject({ code: 1, stderr: expect.stringContaining(reason) });
    expect(fs.existsSync(project.path('store'))).toBe(false);
  });
});

describe('a folder of ADRs', () => {
  test('is read, changed and added to in its own form', () => {
    const project = createProject(ADRS);
    project.ok('adopt', 'docs/adr');
    expect(statuses(project.json('show').decisions)).toEqual(['1 active', '2 proposed']);

    expect(project.ok('decision', 'add', 'Use Postgres', '--why', 'Two writers', '--supersedes', '1')).toMatch(/^3 /);
    expect(project.read('docs/adr/0001-use-sqlite.md')).toBe(adr(1, 'Use SQLite', 'Superseded'));
    expect(project.read('docs/adr/0003-use-postgres.md')).toMatch(
      /^# 3\. Use Postgres\n\nDate: .*\nBy: user\nSupersedes: 1\n\n## Status\n\nAccepted\n\n## Rationale\n\nTwo writers\n$/,
    );
    project.ok('decision', 'edit', '2', '--title', 'Use timers', '--why', 'Built in');
    expect(project.read('docs/adr/0002-use-cron.md')).toBe(
      `${adr(2, 'Use cron', 'Proposed').replace('Use cron', 'Use timers')}\n## Rationale\n\nBuilt in\n`,
    );
    expect(project.ok('brief')).toContain('Use Postgres');
    expect(project.json('show').problems).toEqual([]);
  });

  test('takes ids from the names of MADR files, and gives writers at once a number each', async () => {
    const madr = '---\nstatus: accepted\n---\n# Use SQLite\n\n## Decision Outcome\n\nSQLite.\n';
    const project = createProject({ 'decisions/0009-use-sqlite.md': madr });
    project.ok('adopt', 'decisions');
    await Promise.all(['A', 'B', 'C'].map((title) => project.start('decision', 'add', title, '--by', 'user')));
    expect(statuses(project.json('show').decisions)).toEqual([
      '0009 active',
      '0010 active',
      '0011 active',
      '0012 active',
    ]);
    const added = fs.readdirSync(project.path('decisions')).sort().at(-1);
    expect(project.read(`decisions/${added}`)).toMatch(/^---\nstatus: accepted\ndate: .*\nby: user\n---\n# [ABC]\n$/);
  });
});

test('one handoff serves as progress and as failed attempts', () => {
  const handoff = '# Handoff 2026-01-09\n\n## Failed approaches\n- **Polling**: slow\n\n## Next steps\n- Try events\n';
  const project = createProject({ 'HANDOFF.md': handoff });
  project.ok('adopt', 'HANDOFF.md');
  project.ok('adopt', 'HANDOFF.md', '--as', 'progress');
  project.ok('failure', 'add', 'Locks', '--why', 'stale');
  expect(project.read('HANDOFF.md')).toMatch(/slow\n- \*\*Locks\*\*: stale\n {2}- Seen: .*\n\n## Next/);
  expect(project.json('show')).toMatchObject({
    failures: [{ title: 'Polling', why: 'slow' }, { title: 'Locks' }],
    progress: [{ date: '2026-01-09', next: ['Try events'] }],
  });
});

test('CONTEXT files in a session show as progress, before its entries', () => {
  const project = createProject({
    'store/shop/PROGRESS.md': '## 2026-01-10 09:00\n### Done\n- Export\n',
    'store/shop/CONTEXT-0001.md': '# 가져오기\n\n날짜: 2026-01-09\n\n## 작업 내용\n- CSV 읽기\n',
    'store/shop/CONTEXT-0002.md': 'Fixed the parser.\n',
  });
  expect(project.json('show').progress).toMatchObject([
    { id: 'CONTEXT-0001', title: '가져오기', date: '2026-01-09', done: ['CSV 읽기'] },
    { id: 'CONTEXT-0002', notes: ['Fixed the parser.'] },
    { done: ['Export'] },
  ]);
});
