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
  ['git commit -h', false],
  ['d=$(mktemp -d) && cd "$d" && git init && git commit', false],
  ['cd `mktemp -d`; git commit -m x', false],
  ['git init -b main try && git -C try commit -m x', false],
  ['git clone https://example.com/a/b.git && cd b && git commit -am x', false],
  ['cd "$SCRATCH" && git init -q && git commit -m x', false],
  ['git init && git commit -m x', true],
  ['(cd "$(mktemp -d)" && git init); git commit -m x', true],
  ['cd "$(git rev-parse --show-toplevel)" && git commit', true],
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
  ['CI=1 DEBUG=app timeout 300 npm run test && git commit', ['test']],
  ['time npm t && git commit', ['test']],
  ['npm test && npx eslint src && git commit', ['test']],
  ['set -o pipefail; npm test 2>&1 | tee temps/out | tail -5 && git commit', ['test']],
  ['set -e\nnpm test\ngit add .\ngit commit', ['test']],
  ['npm test || exit 1; git commit', ['test']],
  ['if npm test; then git commit; fi', ['test']],
  ['npm test && git switch -c fix && git commit', ['test']],
  ['if ! npm test; then git commit; fi', []],
  ['if npm test; then echo ok; fi; git commit', []],
  ['! npm test && git commit', []],
  ['set -e; npm test && echo ok; git commit', []],
  ['npm test && npx eslint --fix src && git commit', []],
  ['npm test && npm run build && git commit', []],
  ['npm test && git switch -c fix main && git commit', []],
  ['npm test -- -t login && git commit', []],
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
  ['NODE_ENV=test npm t --silent', ['test']],
  ["bash -lc 'npm test'", ['test']],
  ['set -o pipefail; npm test | tail', ['test']],
  ['! npm test', []],
  ['if npm test; then echo ok; fi', []],
  ['npm test || true', []],
  ['npm test | tail', []],
  ['npm test &', []],
  ['git stash && npm test && git stash pop', []],
])('%j counts as a run of %j', (line, gates) => {
  expect(gateRunsIn(line, GATES).map(({ gate }) => gate)).toEqual(gates);
});

test.each([
  ['sh check.sh', './check.sh', '.'],
  ['./scripts/check.sh --all', 'bash scripts/check.sh --all', '.'],
  ['pytest', 'uv run python -m pytest -q', '.'],
  ['npx vitest run', './node_modules/.bin/vitest run', '.'],
  ['yarn test', 'yarn run test', '.'],
  ['cd web && npm test', 'npm --prefix web test', '.'],
  ['cd web && npm test', 'cd /work/web && npm test', '/work'],
  ['npm test', 'cd web && npm test', 'web'],
  ['CI=1 npm test', 'npm test', '.'],
  ['cd web && npm test', 'npm test', undefined],
  ['SLOW=1 npm test', 'npm test', undefined],
  ['pytest', 'pytest -k login', undefined],
  ['tsc', 'tsc -v', undefined],
  ['bun run test', 'bun test', undefined],
])('the gate %j and the line %j: run from %j', (command, line, folder) => {
  expect(gateRunsIn(line, [{ name: 'test', command }])[0]?.folder).toBe(folder);
});

test.each([
  ['git -C api commit', 'api'],
  ['cd api && git -C .. commit', '.'],
  ['git --work-tree ../other commit', '../other'],
  ['git --git-dir=../other/.git --work-tree=. commit', '../other'],
  ['GIT_DIR=/a/.git git commit', '/a'],
  ['repo=../other; cd "$repo" && git commit', '../other'],
  ['pushd ../other; popd; git commit', '.'],
])('%j commits in %j', (line, folder) => {
  expect(publicationsIn(line, GATES)).toMatchObject([{ folder }]);
});

test('2,000 chained commands give one commit to check, with each path once', () => {
  const line = Array.from({ length: 2000 }, (_, n) => `git add f${n % 1000}`).join(' && ');
  expect(publicationsIn(`${line}${' && git commit -m x'.repeat(2000)}`, GATES)).toMatchObject([
    { staged: { length: 1000 } },
  ]);
});
