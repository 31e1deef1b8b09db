import { expect, test } from 'vitest';
import { gateRunsIn, publicationsIn } from '../../../src/core/guards/gate';

const GATES = [
  { name: 'test', command: 'npm test' },
  { name: 'lint', command: 'npm run lint && tsc' },
];

test.each([
  ['git commit -m "x"', true],
  ['git -C . -c user.name=a commit --amend', true],
  ['GIT_AUTHOR_NAME=a /usr/bin/git commit', true],
  ['if true; then git commit -m x; fi', true],
  ['bash -lc "git add . && git commit -m x"', true],
  ['git commit -m "$(cat <<EOF\nfix (a)\nEOF\n)"', true],
  ['git commit -m --help', true],
  ['git commit --message --help', true],
  ['bash -euo pipefail -c "git commit -m x"', true],
  ['sh -ce "git commit -m x"', true],
  ['eval "git commit -m x"', true],
  ['gh -R a/b pr create --fill', true],
  ['git commit --dry-run', false],
  ['git log --grep commit', false],
  ['echo "git commit"', false],
  ['gh pr list', false],
])('%j commits or opens a pull request: %s', (line, expected) => {
  expect(publicationsIn(line, GATES).length > 0).toBe(expected);
});

test.each([
  ['npm test && git commit', ['test']],
  ['npm run lint && tsc && npm test && git add . && git commit', ['lint', 'test']],
  ['carryover gate run && git commit', ['test', 'lint']],
  ['carryover gate run --timeout 900 && git commit', ['test', 'lint']],
  ['carryover --json gate run lint && git commit', ['lint']],
  ['carryover gate run test --help && git commit', []],
  ['carryover gate run test --session other && git commit', []],
  ['npm test; git commit', []],
  ['npm test | tail && git commit', []],
  ['true || npm test && git commit', []],
  ['npm test && sed -i s/a/b/ x && git commit', []],
])('in %j the commit depends on %j', (line, gates) => {
  expect(publicationsIn(line, GATES)[0].chained.map(({ gate }) => gate)).toEqual(gates);
});

test.each([
  ['npm test', ['test']],
  ['npm  "test" 2>&1', ['test']],
  ['npm run lint && tsc', ['lint']],
  ['npm run lint', []],
  ['npm test -- one.js', []],
  ['SKIP=1 npm test', []],
  ['npm test || true', []],
  ['npm test | tail', []],
  ['npm test &', []],
  ['git stash && npm test && git stash pop', []],
])('%j counts as a run of %j', (line, gates) => {
  expect(gateRunsIn(line, GATES).map(({ gate }) => gate)).toEqual(gates);
});
