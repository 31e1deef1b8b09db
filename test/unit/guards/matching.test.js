import { expect, test } from 'vitest';
import { matchDecision } from '../../../src/core/guards/decision';
import { matchFailure } from '../../../src/core/guards/failure';
import { matchScope } from '../../../src/core/guards/scope';
import { shellEffects } from '../../../src/core/tools/shell';

const editing = (path, added, removed = '') => ({ commands: [], reads: [], writes: [{ path, added, removed }] });
const decision = { id: 'D-1', avoid: ['express-session', 'git push --force', '--no-verify'] };

test.each([
  ['npm install express-session', true],
  ['cd api && pnpm add -D express-session@1.18', true],
  ['git push --force origin main', true],
  ['git commit --no-verify -m wip', true],
  ['echo "require(\'express-session\')" >> app.js', true],
  ["sed -i 's/jwt/express-session/' app.js", true],
  ['git push --force-with-lease', false],
  ['npm install express-session-free', false],
  ['npm uninstall express-session', false],
  ['npm ls express-session', false],
  ['npm test -- -t express-session', false],
  ['rg express-session src | xargs wc -l', false],
  ['grep -rn -- --no-verify scripts', false],
  ['git log -S express-session', false],
  ['git commit -m "Drop express-session"', false],
  ["sed -i '/express-session/d' app.js", false],
  ["sed -i 's/express-session/jwt/' app.js", false],
  ['~/.carryover/bin/carryover decision add "No sessions" --avoid express-session --avoid --no-verify', false],
])('a decision and the command %j: %s', (command, trips) => {
  expect(Boolean(matchDecision(decision, shellEffects(command)))).toBe(trips);
});

test.each([
  ['an import', editing('a.js', "import s from 'express-session';"), true],
  ['a dependency', editing('package.json', '"express-session": "1"'), true],
  ['a removal', editing('a.js', '', "import s from 'express-session';"), false],
  [
    'a line that had it already',
    editing('a.js', "let s = r('express-session')", "var s = r('express-session')"),
    false,
  ],
  ['a comment', editing('a.js', '// express-session is gone\nrun(); // no express-session'), false],
  ['a test that it is gone', editing('a.test.js', "expect(code).not.toContain('express-session');"), false],
  ['prose', editing('docs/auth.md', 'We left express-session.'), false],
])('a decision and %s', (_, attempt, trips) => {
  expect(Boolean(matchDecision(decision, attempt))).toBe(trips);
});

const failure = { id: 'F-1', commands: ['npm run db:reset'], avoid: ['localStorage.setItem'], paths: ['src/auth/**'] };

test.each([
  ['the command', shellEffects('npm  run "db:reset" 2>&1 | tail -5'), true],
  ['the command with a flag more', shellEffects('npm run db:reset -- --keep'), false],
  ['the command with a variable', shellEffects('DB=test npm run db:reset'), false],
  ['a search for the command', shellEffects('grep "npm run db:reset" README.md'), false],
  ['the text under its paths', editing('src/auth/a.ts', 'window.localStorage.setItem(k, v)'), true],
  ['the text elsewhere', editing('src/theme.ts', 'localStorage.setItem(k, v)'), false],
])('a failed attempt and %s', (_, attempt, trips) => {
  expect(Boolean(matchFailure(failure, attempt))).toBe(trips);
});

test.each([
  ['src/auth/deep/a.ts', []],
  ['app/[id]/page.tsx', []],
  ['src/authors.ts', [false]],
  ['src/auth/keys/a.pem', [true]],
  ['src/auth/yarn.lock', [true]],
])('the scope and %s', (path, forbidden) => {
  const scope = { allowed: ['src/auth/**', 'app/[id]'], forbidden: ['src/auth/keys/', '*.lock'] };
  expect(matchScope(scope, editing(path, 'x')).map((match) => match.forbidden)).toEqual(forbidden);
});
