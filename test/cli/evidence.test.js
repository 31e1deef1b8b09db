import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { conversation, edit, projectWithSession, shell } from '../support/hooks.js';

const spec = (version, status = 'approved') =>
  `---\nstatus: ${status}\nversion: ${version}\nscope: tokens\n---\n# Tokens\n\nA token lasts 15 minutes.\n`;
const FILES = {
  'specs/tokens.md': spec(3),
  'SECURITY.md': 'Never log a token.\n',
  'src/auth/README.md': 'Keys are read once, at start.\n',
  'src/auth/sign.js': 'export const lifetime = 900;\nexport const signToken = () => lifetime;\n',
  'src/cart/total.js': 'export const total = 1;\n',
  'build/api.json': '{"v":1}\n',
  'node_modules/jose/package.json': '{"version":"5.1.0"}',
  '.gitignore': 'node_modules\n',
};
const FACT = ['fact', 'add', 'Tokens last 900 s', '--source', 'src/auth/sign.js'];
const pin = (file, ...more) => ['pin', file, '--reason', 'needed', ...more];

function projectWith(...commands) {
  const project = projectWithSession([], { files: FILES, git: true });
  project.git('add', '.');
  project.git('commit', '-qm', 'first');
  for (const command of commands) project.ok(...command);
  return project;
}
const replace = (project, file, from, to) => project.write(file, project.read(file).replace(from, to));

describe('evidence goes stale, is kept, and can be confirmed', () => {
  const commitOfOthers = (project) => {
    project.write('src/cart/tax.js', '');
    project.git('add', 'src');
    project.git('commit', '-qm', 'tax');
  };
  const expire = (project) => replace(project, 'store/login/EVIDENCE.md', /Expires: .*/, 'Expires: 2020-01-01');
  test.each([
    ["a spec's version", pin('specs/tokens.md'), (p) => p.write('specs/tokens.md', spec(4)), 'spec', 'version 3 to 4'],
    ["a spec's hash", pin('specs/tokens.md'), (p) => replace(p, 'specs/tokens.md', '15', '5'), 'spec', 'changed'],
    ['the base commit', FACT, commitOfOthers, 'base', 'the base commit moved'],
    ["a related file's hash", FACT, (p) => replace(p, 'src/auth/sign.js', '900', '60'), 'file', 'sign.js changed'],
    [
      'an upstream artifact',
      pin('build/api.json', '--upstream', 'API-11'),
      (p) => p.write('build/api.json', '{}'),
      'upstream',
      'of API-11 was replaced',
    ],
    ['a policy', pin('SECURITY.md'), (p) => p.write('SECURITY.md', 'Log nothing.\n'), 'policy', 'SECURITY.md changed'],
    [
      "a tool's version",
      [...FACT, '--tool', 'jose'],
      (p) => p.write('node_modules/jose/package.json', '{"version":"6.0.0"}'),
      'tool',
      'jose went from 5.1.0 to 6.0.0',
    ],
    ['its expiry', [...FACT, '--expires', '14d'], expire, 'expired', 'expired on 2020-01-01'],
  ])('on %s', (_, command, change, event, message) => {
    const project = projectWith(command);
    expect(project.json('stale').stale).toEqual([]);
    change(project);
    const before = project.read('store/login/EVIDENCE.md');
    expect(project.json('stale').stale).toMatchObject([{ event, message: expect.stringContaining(message) }]);
    expect(project.ok('brief')).toContain(message);
    expect(project.read('store/login/EVIDENCE.md')).toBe(before);
    project.ok('evidence', 'confirm', 'E-001');
    expect(project.ok('stale', '--check')).toBe('Nothing is stale.\n');
  });
});

test('one change is one item, which names the facts and decisions that rest on it', () => {
  const project = projectWith(['decision', 'add', 'Short tokens', '--path', 'src/auth/**'], pin('SECURITY.md'), FACT);
  project.write('SECURITY.md', 'Log nothing.\n');
  const { code, stdout } = project.run('stale', '--check');
  expect(code).toBe(1);
  expect(stdout).toContain('- the policy SECURITY.md changed | pinned: E-001 | facts: E-002 | decisions: D-001\n');
  expect(project.json('inbox', 'list').items.filter(({ kind }) => kind === 'stale')).toMatchObject([
    { answers: [{ action: 'evidence confirm', input: { ids: ['E-001', 'E-002'] } }] },
  ]);
});

test("the agent's own edits and commits raise no warning, but its edit of the spec and a person's edit do", () => {
  const project = projectWith(FACT, pin('specs/tokens.md'));
  const agent = conversation(project);
  agent.start();
  agent.use(edit('src/auth/sign.js', '900', '600'), () => replace(project, 'src/auth/sign.js', '900', '600'));
  agent.use(shell('git commit -am shorter'), () => project.git('commit', '-qam', 'shorter'));
  expect(project.json('stale')).toMatchObject({ stale: [], edited: [{ facts: ['E-001'] }] });

  agent.use(edit('specs/tokens.md', '15', '10'), () => replace(project, 'specs/tokens.md', '15', '10'));
  replace(project, 'src/auth/sign.js', '600', '1');
  expect(project.json('stale').stale.map(({ event }) => event)).toEqual(['file', 'spec']);
});

test('an expiry that is no day of the calendar is refused, and a discarded hypothesis keeps no secret', () => {
  const project = projectWith(['hypothesis', 'set', 'The key is wrong']);
  expect(project.run(...pin('src/auth/sign.js', '--expires', '2027-02-31')).code).toBe(2);
  project.ok('hypothesis', 'discard', '--why', 'It fails with API_KEY=s3cr3t too');
  expect(project.json('show').failures[0].why).toBe('It fails with API_KEY=[masked] too');
});

test('other line ends are no change, a second pin is the same record, and a missing file cannot be confirmed', () => {
  const project = projectWith(pin('src/auth/sign.js', '--expires', '2020-01-01'), pin('src/auth/sign.js'));
  replace(project, 'src/auth/sign.js', /\n/g, '\r\n');
  expect(project.json('stale').stale).toEqual([]);
  expect(project.ok('pin', 'sign.js', '--reason', 'the target', { cwd: project.path('src/auth') })).toMatch(
    /^E-001 src/,
  );
  fs.rmSync(project.path('src/auth/sign.js'));
  expect(project.ok('stale')).toContain('src/auth/sign.js is gone');
  expect(project.run('evidence', 'confirm', '--all')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('no file'),
  });
  expect(project.run(...pin('../home')).stderr).toContain('outside the workspace');
});

test('the packet says which source wins, and keeps what it read apart from the contract', () => {
  const project = projectWith(
    ['plan', 'set', '--allow', 'src/auth/**', '--gate', 'test=npm test', '--budget-actions', '18'],
    pin('specs/tokens.md'),
    pin('src/auth/sign.js', '--scope', 'tokens'),
    ['hypothesis', 'set', 'The clock is skewed'],
  );
  const { retrieved, ...packet } = project.json('brief');
  expect(packet).toMatchObject({
    task: { id: 'login', goal: 'Move login to JWT' },
    authority: {
      spec: 'specs/tokens.md@3',
      conflicts: [{ winner: 'E-001', ruling: expect.stringContaining('a defect') }],
    },
    scope: { allowedPaths: ['src/auth/**'], requiredGates: ['test'] },
    workingSet: [{ path: 'specs/tokens.md', reason: 'needed', hash: expect.stringMatching(/^sha256:/) }, {}],
    state: { hypothesis: 'The clock is skewed', attempt: 1, lastVerdict: null, remainingActions: 18 },
  });
  expect(retrieved[0].text).toContain('A token lasts 15 minutes');
  expect(JSON.stringify(packet)).not.toContain('A token lasts 15 minutes');

  project.ok(...pin('specs/tokens.md', '--authority', 'draft-spec'));
  expect(project.json('brief').authority).toMatchObject({ spec: null, conflicts: [{ winner: 'E-002' }] });
});

test('context grows by stages, each bounded and recorded with its question', () => {
  const project = projectWith(
    ['plan', 'set', '--gate', 'test=echo "Error: too long at src/auth/sign.js:1"; exit 1'],
    ['decision', 'add', 'Sign tokens with ES256', '--why', 'Keys can be rotated'],
  );
  const expand = (stage, ...more) => [
    'context',
    'expand',
    '--stage',
    stage,
    '--question',
    'How are tokens signed?',
    ...more,
  ];
  const sources = (...words) => project.json(...expand(...words)).retrieved.map(({ source }) => source);
  expect(project.run('context', 'expand', '--stage', '1').code).toBe(2);
  expect(sources('1')).toEqual(expect.arrayContaining(['src/auth/', 'specs/']));
  expect(sources('2', '--path', 'src/auth/sign.js')).toEqual(['src/auth/sign.js', 'src/auth/README.md']);
  expect(project.run(...expand('3')).stderr).toContain('no gate');
  project.run('gate', 'run');
  expect(project.ok(...expand('3'))).toContain('> 1: export const lifetime = 900;');
  expect(sources('4')).toEqual(['D-001']);

  project.write('big.txt', 'a line of text\n'.repeat(9000));
  const [big] = project.json(...expand('2', '--path', 'big.txt', '--max-bytes', '600')).retrieved;
  expect([big.cut, big.text.length <= 600]).toEqual([true, true]);
  const { questions } = project.json('evidence', 'list');
  expect(questions.map(({ stage }) => stage)).toEqual(['1', '2', '3', '4', '2']);
  expect(questions[0].found).not.toContain('src/cart/');
});

test('search, check and the merge driver know evidence and steps', () => {
  const project = projectWith(FACT, ['step', 'plan', 'DONE', 'tokens agreed']);
  expect(
    project
      .json('search', 'tokens')
      .hits.map(({ kind }) => kind)
      .sort(),
  ).toEqual(['evidence', 'steps']);
  project.ok('merge-driver', 'on');
  const commit = (name) => [project.git('add', '.'), project.git('commit', '-qm', name)];
  commit('records');
  for (const branch of ['left', 'right']) {
    project.git('checkout', '-qb', branch, 'main');
    project.ok('fact', 'add', `Seen on the ${branch}`, '--source', 'SECURITY.md');
    project.ok('step', branch, 'DONE');
    commit(branch);
  }
  project.git('merge', '-q', '--no-edit', 'left');
  const { evidence, steps } = project.json('show');
  expect(evidence.map(({ id }) => id).sort()).toEqual(['E-001', 'E-002', 'E-003']);
  expect(steps.map(({ command }) => command).slice(2)).toEqual(['/plan']);
  expect(project.run('check').code).toBe(0);

  replace(project, 'store/login/EVIDENCE.md', 'Authority: code', 'Authority: gospel');
  expect(project.run('check').stdout).toMatch(/EVIDENCE.md:3: E-001: "gospel" is none of policy/);
});
