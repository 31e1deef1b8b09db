import fs from 'node:fs';
import { expect, test } from 'vitest';
import { conversation, projectWithSession, shell } from '../support/hooks.js';

const FILE = 'store/login/.retro-session.md';
const ask = (project, text, concept, ...more) =>
  project.json(
    'question',
    'add',
    '--concept',
    concept,
    '--category',
    'technical',
    '--trigger',
    'user-asked',
    ...more,
    '--',
    text,
  );
const commit = (project, message) => project.git('commit', '--allow-empty', '-qm', message);

const SESSION = `# Questions

## Commit aaaaaa1 Add login

| question | concept | category | trigger | after |
|---|---|---|---|---|
| Why rotate? | JWT - rotation | technical | user-asked | |
| What is a JWT? | JWT | technical | user-asked | Hashing |
| Lax is the default | Cookies - SameSite | technical | ai-explained | |

| mistake | pattern |
|---|---|
| Forgot the test | skipped tests |
| Made up sign() | guessed an API |

## Commit bbbbbb2 Rotate

| question | concept | category | trigger |
|---|---|---|---|
| Old \\| new?<br>Or both? | JWT - rotation | technical | user-asked |
| One way only | Hashing | technical | ai-explained |
| A cell is missing | Hashing | user-asked |
| Strict breaks links | Cookies - SameSite | technical | ai-explained |
| Who asked? | JWT | technical | somebody |

## Commit cccccc3 Refunds

| question | concept | category | trigger |
|---|---|---|---|
| 환불은 며칠까지? | Refund policy | business | user-asked |
| Reuse revokes all | JWT - rotation | technical | ai-explained |

| mistake | pattern |
|---|---|
| Made up verify() | guessed an API |
| Made up decode() | Guessed an API |
`;

// Worked out from the rules in docs/retrospective.md, not from the program's output.
//   keyword             asked  count  commits  so
//   JWT - rotation      2      3      a b c    high
//   JWT                 1      1      a        medium, and appears before Refund policy
//   Refund policy       1      1      c        medium
//   Cookies - SameSite  0      2      a b      medium, after those that were asked
//   Hashing             0      1      b        low
// JWT - rotation waits for JWT, which waits for Hashing. Of the rest, Cookies - SameSite appears first.
const REPORT = `# RETRO.md

## Study Keywords

| Priority | Keyword | Category | Count | Questions | Related Keywords |
| --- | --- | --- | --- | --- | --- |
| High | JWT - rotation | technical | 3 | Why rotate?<br><br>Old \\| new?<br>Or both?<br><br>Reuse revokes all | JWT, Cookies - SameSite, Hashing, Refund policy |
| Medium | JWT | technical | 1 | What is a JWT? | JWT - rotation, Cookies - SameSite |
| Medium | Refund policy | business | 1 | 환불은 며칠까지? | JWT - rotation |
| Medium | Cookies - SameSite | technical | 2 | Lax is the default<br><br>Strict breaks links | JWT - rotation, JWT, Hashing |
| Low | Hashing | technical | 1 | One way only | JWT - rotation, Cookies - SameSite |

## Study Order

1. Cookies - SameSite
2. Hashing
3. JWT
4. JWT - rotation
5. Refund policy

## Summary

- Asked by the user: 4
- Explained by the agent: 4
- Commits: 3
- The agent's mistakes: 4
- Skipped rows: 2
  - .retro-session.md, line 22: it has 3 cells, and its table has 4 columns.
  - .retro-session.md, line 24: its trigger is neither user-asked nor ai-explained.

## Appendix: AI Improvement

| Pattern | Count | Mistakes | Fix |
| --- | --- | --- | --- |
| guessed an API | 2 | Made up sign()<br><br>Made up verify() |  |
| skipped tests | 1 | Forgot the test |  |
| Guessed an API | 1 | Made up decode() |  |

`;

test.each([
  ['a clean file', SESSION],
  ['a BOM, CRLF and decomposed Hangul', `\ufeff${SESSION.normalize('NFD').replaceAll('\n', '\r\n')}`],
])('the report of an adopted file is the one worked out beforehand: %s', (_, text) => {
  const project = projectWithSession([['adopt', '.retro-session.md']], { files: { '.retro-session.md': text } });
  project.ok('retro');
  expect(project.read('store/login/RETRO.md').replace(/<!--.*\n$/, '')).toBe(REPORT);
  expect(project.run('check').stdout).toMatch(/^\.retro-session\.md:22: Skipped.*\n\.retro-session\.md:24: Skipped/);

  ask(project, 'And partial ones?', 'Refund policy', '--commit', 'cccccc3');
  const eol = text.includes('\r') ? '\r\n' : '\n';
  const last = `Reuse revokes all | JWT - rotation | technical | ai-explained |${eol}`;
  expect(project.read('.retro-session.md')).toBe(
    text.replace(last, `${last}| And partial ones? | Refund policy | technical | user-asked |${eol}`),
  );
});

test('adopt lists a file of questions, and no secret enters it', () => {
  const table = '| question | concept | category | trigger |\n|-|-|-|-|\n| Why? | JWT | technical | user-asked |\n';
  const project = projectWithSession([], {
    files: { '.retro-session.md': table, 'docs/.retro-session.md': 'Notes\n' },
  });
  expect(project.json('adopt').candidates).toEqual([
    { path: '.retro-session.md', kind: 'questions', dialect: 'table', count: 1 },
  ]);
  project.ok('adopt', '.retro-session.md');
  ask(project, 'Why is API_KEY=s3cr3t refused?', 'Keys');
  project.ok('mistake', 'add', 'Sent API_KEY=s3cr3t', '--pattern', 'leak', '--fix', 'Unset API_KEY=s3cr3t');
  expect(project.read('.retro-session.md').match(/API_KEY=\S+/g)).toEqual(Array(3).fill('API_KEY=[masked]'));
});

test('questions survive word for word, grouped by commit, with mistakes in a second table', () => {
  const project = projectWithSession([], { git: true });
  const texts = ['a || b | c?\n\n  - and `x | y`?', '<br> or \\| or \\n, <!-- 왜? -->', '-v is what? ``` \\'];
  commit(project, 'First');
  ask(project, texts[0], 'Shell - pipes');
  project.ok('mistake', 'add', 'Used | for or', '--pattern', 'wrong operator');
  ask(project, texts[1], 'Markdown');
  commit(project, 'Second');
  const { id } = ask(project, texts[2], 'Shell');
  expect(project.json('question', 'list').rows.map(({ question, commit }) => [question, commit.slice(8)])).toEqual([
    [texts[0], 'First'],
    [texts[1], 'First'],
    [texts[2], 'Second'],
  ]);
  expect(project.read(FILE).match(/^(?:## Commit|\| (?:question|mistake))/gm)).toEqual([
    '## Commit',
    '| question',
    '| mistake',
    '## Commit',
    '| question',
  ]);
  project.ok('question', 'edit', id, '--concept', 'Flags');
  expect(project.json('search', 'flags').hits).toMatchObject([{ id, kind: 'questions' }]);
  project.ok('question', 'remove', id);
  expect(project.json('retro').studyOrder).toEqual(['Shell - pipes', 'Markdown']);
});

test('a report is not written from nothing, nor over what the person added', () => {
  const project = projectWithSession();
  expect(project.run('retro')).toMatchObject({ code: 1, stderr: expect.stringContaining('question add') });
  ask(project, 'Why?', 'Reasons');
  project.ok('retro');
  fs.appendFileSync(project.path('store/login/RETRO.md'), 'My notes\n');
  expect(project.run('retro').stderr).toContain('edited by hand');
  project.ok('retro', '--force');
  expect(project.read('store/login/RETRO.md')).not.toContain('My notes');
});

test('with retrospectives on, a question waits in the inbox and a commit prompts the agent, once', () => {
  const project = projectWithSession([], { git: true });
  const agent = conversation(project);
  const committing = (message) =>
    agent.use(shell(`git commit -m ${message}`), () => message && commit(project, message));
  const waiting = () => project.json('inbox', 'list').items.map(({ title }) => title);
  agent.start();
  agent.prompt('What is a nonce?');
  expect([committing('Off'), waiting()]).toEqual(['', []]);

  project.write('.carryover.json', '{"retrospectives":true}');
  for (const prompt of ['왜 토큰을\n회전시키나요?', 'Can you fix the test?', 'Why a salt?']) agent.prompt(prompt);
  expect(waiting().sort()).toEqual(['Why a salt?', '왜 토큰을\n회전시키나요?']);
  expect(fs.existsSync(project.path(FILE))).toBe(false);

  const said = committing('Rotate');
  expect(said).toMatch(/led to commit [\da-f]{7} Rotate[^]*question add[^]*mistake add/);
  expect(committing('')).toBe('');
  agent.run(
    'question',
    'keep',
    /(q\.\w+) 왜 토큰을/.exec(said)[1],
    '--concept',
    'JWT - rotation',
    '--category',
    'technical',
  );
  ask(project, 'Why a salt?', 'Hashing');
  expect(waiting()).toEqual([]);
  expect(project.json('question', 'list').rows[0].question).toBe('왜 토큰을\n회전시키나요?');
  expect(committing('More')).toMatch(/as before\.\nConcepts so far: JWT - rotation; Hashing$/);
});
