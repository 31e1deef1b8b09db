import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { createProject } from '../support/cli';

const TICKETS = 'store/login/TICKETS.md';
const INDEX = '# TICKETS.md\n\n## Active\n\n- [ ] T-001 Login\n\n## Done\n\n';

/** `main` and `feature` have each done their work since they parted, and `main` is checked out. */
function diverged({ driver = true, files = {}, main, feature }) {
  const project = createProject({ [TICKETS]: INDEX, ...files }, { git: true, name: '내 project' });
  project.commit = () => project.git('add', '-A') + project.git('commit', '-qm', 'Work');
  project.titles = () =>
    Object.fromEntries(project.json('show', '--session', 'login').tickets.map(({ id, title }) => [id, title]));
  project.details = () => fs.readdirSync(project.path('store/login/tickets')).sort();
  if (driver) project.ok('merge-driver', 'on');
  project.commit();
  for (const [checkout, work] of [
    [['-b', 'feature'], feature],
    [['main'], main],
  ]) {
    project.git('checkout', '-q', ...checkout);
    work(project);
    project.commit();
  }
  return project;
}

const JOINS = {
  merge: (project) => project.git('merge', '--no-edit', 'feature'),
  rebase: (project) => project.git('rebase', 'main', 'feature'),
};
const adding = (title) => (project) => project.ok('ticket', 'add', title);
const editing = (file, from, to) => (project) => project.write(file, project.read(file).replace(from, to));

/** A ticket, then in a later commit what refers to it. */
const referring = (title) => (project) => {
  project.ok('ticket', 'add', title);
  project.commit();
  project.ok('ticket', 'add', `After ${title}`, '--after', 'T-002');
  project.ok('decision', 'add', `Rule for ${title}`, '--ticket', 'T-002');
  project.ok('failure', 'add', `Rushed ${title}`, '--why', 'see D-001', '--ticket', 'T-002');
};

function expectReferencesToHold(project) {
  const { tickets, decisions, failures } = project.json('show');
  const titled = (records, title) => records.find((record) => record.title === title);
  for (const title of ['Logout', '감사 로그']) {
    const [{ id, detail }, decision] = [titled(tickets, title), titled(decisions, `Rule for ${title}`)];
    expect(titled(tickets, `After ${title}`).after).toEqual([id]);
    expect(decision.tickets).toEqual([id]);
    expect(titled(failures, `Rushed ${title}`)).toMatchObject({ tickets: [id], why: `see ${decision.id}` });
    expect(detail).toContain(`tickets/${id}-`);
    expect(project.read(`store/login/${detail}`)).toContain(`id: ${id}\n`);
  }
  expect(titled(tickets, 'Logout').id).toBe('T-002');
  expect([tickets.length, project.details().length]).toEqual([5, 4]);
}

describe.each(Object.entries(JOINS))('a %s', (_, join) => {
  test('renumbers a clash itself, follows a later change, and leaves the file name to check --fix', () => {
    const project = diverged({
      main: adding('Logout'),
      feature(project) {
        project.ok('ticket', 'add', '감사 로그');
        project.commit();
        project.ok('ticket', 'done', 'T-002');
      },
    });
    join(project);
    expect(project.titles()).toEqual({ 'T-001': 'Login', 'T-002': 'Logout', 'T-003': '감사 로그' });
    expect(project.read(TICKETS)).toContain('## Done\n\n- [x] T-003 감사 로그\n');
    expect(project.run('check').stdout).toContain('The detail file of T-003 is named after T-002');
    project.ok('check', '--fix');
    expect(project.details()).toEqual(['T-002-logout.md', 'T-003-감사-로그.md']);
  });

  test('with references on both sides is clean, and check --fix has each follow its own record', () => {
    const project = diverged({ main: referring('Logout'), feature: referring('감사 로그') });
    join(project);
    expect(project.ok('check', '--fix')).not.toContain('To look at');
    expectReferencesToHold(project);
  });
});

describe('without the driver', () => {
  test.each([
    ['while the merge is open', () => {}],
    ['after the markers were committed', (project) => project.commit()],
  ])('check --fix mends conflict markers %s', (_, next) => {
    const project = diverged({ driver: false, main: referring('Logout'), feature: referring('감사 로그') });
    expect(() => JOINS.merge(project)).toThrow();
    next(project);
    expect(project.ok('check', '--fix')).toContain('Merged both sides');
    expectReferencesToHold(project);
  });

  test('check --fix mends two T-002s that merged cleanly, and references from another session', () => {
    const project = diverged({
      driver: false,
      main: editing(TICKETS, '## Done\n\n', '## Done\n\n- [x] T-002 Logout\n'),
      feature(project) {
        editing(TICKETS, '- [ ] T-001', '- [ ] T-002 Audit\n- [ ] T-001')(project);
        project.write('store/billing/PLANS.md', '## Goal\n\nAs login/T-002 did, not as our T-002.\n');
      },
    });
    JOINS.merge(project);
    project.ok('check', '--fix');
    expect(project.titles()).toEqual({ 'T-001': 'Login', 'T-002': 'Logout', 'T-003': 'Audit' });
    expect(project.read('store/billing/PLANS.md')).toContain('As login/T-003 did, not as our T-002.');
  });

  test('check --fix renumbers nothing until a rebase has replayed its last commit', () => {
    const project = diverged({ driver: false, main: adding('Logout'), feature: referring('감사 로그') });
    expect(() => JOINS.rebase(project)).toThrow();
    expect(project.run('check', '--fix').stdout).toContain('Finish the rebase');
    expect(project.read(TICKETS)).toMatch(/T-002 Logout\n.*\n- \[ \] T-002 감사 로그\n/);
  });

  test('check --fix keeps what a person has done to a conflicted file', () => {
    const project = diverged({ driver: false, main: adding('Logout'), feature: adding('Audit') });
    expect(() => JOINS.merge(project)).toThrow();
    editing(TICKETS, 'Login', 'Login page')(project);
    project.ok('check', '--fix');
    expect(project.titles()).toEqual({ 'T-001': 'Login page', 'T-002': 'Logout', 'T-003': 'Audit' });
  });
});

test('only a true conflict is marked, and check --fix leaves it', () => {
  const project = diverged({
    main: editing(TICKETS, 'Login\n', 'Sign in\n- [ ] T-002 Logout\n'),
    feature: editing(TICKETS, 'Login\n', 'Log on\n- [ ] T-003 Audit\n'),
  });
  expect(() => JOINS.merge(project)).toThrow();
  const marked = '<<<<<<< ours\n- [ ] T-001 Sign in\n=======\n- [ ] T-001 Log on\n>>>>>>> theirs\n';
  const expected = INDEX.replace('- [ ] T-001 Login\n', `${marked}- [ ] T-002 Logout\n- [ ] T-003 Audit\n`);
  expect(project.run('check', '--fix').code).toBe(1);
  expect(project.read(TICKETS)).toBe(expected);
});

test("notes do not end up in another ticket's file when git guesses a rename wrongly", () => {
  // With one date, the two files are alike whenever the test runs.
  const alike = (title) => (project) => {
    adding(title)(project);
    editing(`store/login/tickets/T-002-${title.toLowerCase()}.md`, /date: .*/, 'date: 2026-03-04 10:00')(project);
  };
  const project = diverged({ main: alike('Main'), feature: alike('Feat') });
  JOINS.merge(project);
  project.ok('check', '--fix');
  project.write('store/login/tickets/T-003-feat.md', '# Feat\n\nRewritten, so that git cannot recognise it.\n');
  project.commit();
  project.git('checkout', '-q', 'feature');
  project.ok('ticket', 'edit', 'T-002', '--body', 'Notes.');
  project.commit();
  expect(() => project.git('merge', '--no-edit', 'main')).toThrow();
  project.run('check', '--fix');
  expect(project.read('store/login/tickets/T-002-main.md')).toMatch(/^<{7}.*# Feat\n\nNotes\.\n={7}.*# Main\n>{7}/s);
});

test('of two ADRs with one number, check --fix renumbers the incoming one and the links to it', () => {
  const adr = (number, title, more = '') => `# ${number}. ${title}\n\n## Status\n\nAccepted\n${more}`;
  const project = diverged({
    files: { 'store/login/PLANS.md': '---\ndecisions: adr\n---\n', 'adr/0001-start.md': adr(1, 'Start') },
    main: (project) => project.write('adr/0002-zod.md', adr(2, 'Zod')),
    feature(project) {
      project.write('adr/0002-ajv.md', adr(2, 'Ajv'));
      project.write('adr/0003-more.md', adr(3, 'More', '\nSee [it](0002-ajv.md).\n\nAnd ADR-0002.\n'));
    },
  });
  JOINS.merge(project);
  expect(project.ok('check', '--fix')).toMatch(/To look at:\n- adr\/0003-more\.md:9: /);
  expect(project.read('adr/0004-ajv.md')).toBe(adr(4, 'Ajv'));
  expect(project.read('adr/0003-more.md')).toContain('[it](0004-ajv.md)');
});

test('a table merges by row and by cell, and is renumbered in its own pattern', () => {
  const table = (...rows) => `| ID | Title | Status |\n|---|---|---|\n${rows.map((row) => `| ${row} |\n`).join('')}`;
  const project = diverged({
    files: { [TICKETS]: table('K7 | Login | todo') },
    main: (project) => project.write(TICKETS, table('K7 | Login | done', 'K8 | Logout | todo')),
    feature: (project) => project.write(TICKETS, table('K7 | Sign in | todo', 'K8 | Audit | todo')),
  });
  JOINS.merge(project);
  expect(project.read(TICKETS)).toBe(table('K7 | Sign in | done', 'K8 | Logout | todo', 'K9 | Audit | todo'));
});

test('a plan, and an adopted list in UTF-16, merge too', () => {
  const [plan, list] = ['store/login/PLANS.md', 'my docs/할 일.md'];
  const utf16 = (...lines) => Buffer.from(`\uFEFF${lines.map((line) => `* [ ] ${line}\r\n`).join('')}`, 'utf16le');
  const work = (title) => (project) => {
    project.write(plan, `${project.read(plan)}- ${title}\n`);
    project.write(list, utf16('로그인', title));
  };
  const files = { [plan]: `---\ntickets: ${list}\n---\n## Done when\n\n`, [list]: utf16('로그인') };
  const project = diverged({ files, main: work('하나'), feature: work('둘') });
  JOINS.merge(project);
  expect(project.read(plan)).toBe(`${files[plan]}- 하나\n- 둘\n`);
  expect(fs.readFileSync(project.path(list))).toEqual(utf16('로그인', '하나', '둘'));
});

describe('a claim', () => {
  const AGENT = { env: { CLAUDE_CODE_SESSION_ID: 'one' } };
  const claimOf = (project) =>
    JSON.parse(project.read('store/.carryover/state/conversations/claude-one/claim.json')).ticket;
  const claiming = (note) => (project) => {
    project.ok('ticket', 'add', 'Mine', '--start', '--session', 'login', AGENT);
    project.write('store/login/PLANS.md', note);
  };
  const started = editing(TICKETS, 'Login\n', 'Login\n- [ ] T-002 Theirs (In progress)\n  - tickets/T-002-x.md\n');

  test.each([
    ['follows a ticket that the driver renumbers', 'rebase', { main: started, feature: claiming('') }, 'T-003'],
    ['follows one that check --fix renumbers', 'rebase', { main: started, feature: claiming('See T-002.') }, 'T-003'],
    ['stays with a ticket that keeps its id', 'merge', { main: claiming(''), feature: started }, 'T-002'],
  ])('%s', (_, join, work, id) => {
    const project = diverged(work);
    JOINS[join](project);
    project.run('check', '--fix');
    expect([project.titles()[id], claimOf(project)]).toEqual(['Mine', id]);
  });
});

test.each([
  ['is missing', (home) => fs.rmSync(path.join(home, '.carryover'), { recursive: true })],
  ['crashes', (home) => fs.writeFileSync(path.join(home, '.carryover/runtime/cli.js'), 'throw 1')],
  ['exits 0 without a word', (home) => fs.writeFileSync(path.join(home, '.carryover/runtime/cli.js'), '')],
])("where the program %s, git's own merge keeps both sides", (_, damage) => {
  const added = (title) => editing(TICKETS, 'Login\n', `Login\n- [ ] T-002 ${title}\n`);
  const project = diverged({ main: added('Logout'), feature: added('Audit') });
  damage(project.home);
  expect(() => JOINS.merge(project)).toThrow();
  expect(project.read(TICKETS)).toContain('<<<<<<< ours\n- [ ] T-002 Logout\n=======\n- [ ] T-002 Audit\n>>>>>>>');
});

test.each([[undefined], ['*.png binary\r\n'], ['*.png binary']])('on twice, then off, restores %j', (attributes) => {
  const project = createProject(
    { [TICKETS]: INDEX, ...(attributes && { '.gitattributes': attributes }) },
    { git: true },
  );
  const config = project.read('.git/config');
  project.ok('merge-driver', 'on');
  project.ok('merge-driver', 'on');
  expect(project.read('.gitattributes').match(/merge=carryover/g)).toHaveLength(1);
  expect(project.git('check-attr', 'merge', TICKETS)).toContain('merge: carryover');
  project.ok('merge-driver', 'off');
  expect(project.read('.git/config')).toBe(config);
  expect(fs.existsSync(project.path('.gitattributes')) ? project.read('.gitattributes') : undefined).toBe(attributes);
});

test('outside a repository, turning it on is refused', () => {
  expect(createProject().run('merge-driver', 'on')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('not in a git repository'),
  });
});

test('a repository that git refuses as unsafe is not taken for a missing one', () => {
  const project = createProject({ [TICKETS]: INDEX }, { git: true });
  const { stderr } = project.run('merge-driver', 'on', { env: { GIT_TEST_ASSUME_DIFFERENT_OWNER: '1' } });
  expect(stderr).toContain('another user owns it');
});
