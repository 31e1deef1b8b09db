import { expect, test } from 'vitest';
import { isCheck, isLookup } from '../../../src/core/tools/commandKinds';
import { firstCause } from '../../../src/core/tools/firstCause';
import { readPatch } from '../../../src/core/tools/patch';
import { shellEffects } from '../../../src/core/tools/shell';

const writesOf = (command) => shellEffects(command).writes.map(({ path, added }) => [path, added]);

test.each([
  ['echo hi > a.js', [['a.js', 'hi']]],
  ['printf "a\\nb" >>"my file.js" 2>/dev/null', [['my file.js', 'a\nb']]],
  ["cat > a.js <<'EOF'\nif (a > b) run('x');\nEOF\nls", [['a.js', "if (a > b) run('x');"]]],
  ['cat <<EOF | sudo tee -a a.js\nline\nEOF', [['a.js', 'line']]],
  ["sed -i 's/old/new\\.js/g' a.js", [['a.js', 'new.js']]],
  ["sed -i '' -e 's|a|b|' -e 's|c|d|' a.js", [['a.js', 'b\nd']]],
  ["sed -i.bak '1i import x' a.js", [['a.js', 'import x']]],
  ["perl -pi -e 's/a/b/' a.js", [['a.js', 'b']]],
  ['cd src && echo x > a.js', [['src/a.js', 'x']]],
  ['(cd src && ls); echo x > a.js', [['a.js', 'x']]],
  ['bash -lc \'echo x > "a.js"\'', [['a.js', 'x']]],
  ["apply_patch <<'P'\n*** Begin Patch\n*** Add File: a.js\n+x\n*** End Patch\nP", [['a.js', 'x']]],
  [
    'cp -r a b && rm -f c',
    [
      ['b', ''],
      ['c', ''],
    ],
  ],
  ['curl -sLo lib/a.js localhost/a.js; curl -o - localhost', [['lib/a.js', '']]],
  ['cp -t lib a.js b.js', [['lib', '']]],
  ['ln -s ../a.js lib/b.js', [['lib/b.js', '']]],
  ["yq -i '.a = 1' ci.yml; yq .a other.yml", [['ci.yml', '']]],
  ["python3 - <<'E'\np = 'a.js'\ns = open(p).read()\nopen(p, 'w').write(s)\nE", [['a.js', '']]],
  ["python3 - <<'E'\np = 'a.js'\np = p + '.bak'\nopen(p, 'w').write('')\nE", []],
  [`node -e "fs.rmSync('a.js')"`, [['a.js', '']]],
  ['echo "a > b"; npm test 2>&1 | tail # > c', []],
  ["sed -n 's/a/b/p' a.js", []],
  ['echo x > "$OUT/a.js"; cd "$DIR" && echo x > a.js', []],
  ['[[ a > b ]] && (( 3 > 2 ))', []],
  ["git commit -m \"$(cat <<'EOF'\nDon't do a > b :)\nEOF\n)\"", []],
])('the writes of %j', (command, writes) => {
  expect(writesOf(command)).toEqual(writes);
});

test.each([
  ["sed -n '1,80p' src/a.ts && head -n 5 b.ts", ['src/a.ts', 'b.ts']],
  ['rg -n token src src/a.ts', ['src/a.ts']],
  ['ls src', []],
])('the reads of %j', (command, reads) => {
  expect(shellEffects(command).reads).toEqual(reads);
});

test('a patch that moves a file writes in both places', () => {
  const patch = '*** Begin Patch\n*** Update File: a.js\n*** Move to: b.js\n@@\n-1\n+2\n*** Delete File: c.js\n';
  expect(readPatch(patch).map(({ path, added, removed }) => [path, added, removed])).toEqual([
    ['b.js', '2', '1'],
    ['a.js', '', ''],
    ['c.js', '', ''],
  ]);
});

test.each([
  [
    'ok 1 handles errors\n0 failed\n\u001b[31mTypeError: x is not a function\u001b[0m\n3 errors',
    'TypeError: x is not a function',
  ],
  ['starting\nbye\n', 'bye'],
])('the first cause of %j', (output, cause) => {
  expect(firstCause(output)).toBe(cause);
});

test.each([
  ['git diff --exit-code', 'lookup'],
  ['command -v pnpm', 'lookup'],
  ['npm --prefix web run test', 'check'],
  ['docker compose run --rm web pytest', 'check'],
  ['npm t', 'check'],
  ['make', 'check'],
  ['make -j4 clean test', 'check'],
  ['./gradlew :app:testDebugUnitTest', 'check'],
  ['cargo clippy --all', 'check'],
  ['python manage.py test shop', 'check'],
  ['uv run python -m pytest -k deploy', 'check'],
  ['node --test', 'check'],
  ['bash scripts/run-tests.sh', 'check'],
  ['docker build .', 'check'],
  ['swiftlint', 'check'],
  ['ruff format --check', 'check'],
  ['cargo +nightly test', 'check'],
  ['python tests/test_login.py', 'check'],
  ['./run_tests.sh', 'check'],
  ['python scripts/send_test_email.py', 'work'],
  ['python build_index.py', 'work'],
  ['make clean', 'work'],
  ['make deploy', 'work'],
  ['make test deploy', 'work'],
  ['mvn deploy', 'work'],
  ['npm run db:test:reset', 'work'],
  ['npm run migrate -- --env test', 'work'],
  ['./deploy.sh test', 'work'],
  ['node test/seed.js', 'work'],
  ['npx eslint --fix .', 'work'],
  ['pip install pytest', 'work'],
  ['git push origin build', 'work'],
  ['git commit -m x', 'work'],
  ['gh pr create', 'work'],
])('%j is a %s', (source, kind) => {
  const [command] = shellEffects(source).commands;
  expect(isLookup(command) ? 'lookup' : isCheck(command) ? 'check' : 'work').toBe(kind);
});
