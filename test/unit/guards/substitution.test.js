import { expect, test } from 'vitest';
import { outcomeOf } from '../../../src/core/capture/outcome';
import { commandUses } from '../../../src/core/guards/avoided';
import { countWordUses } from '../../../src/core/guards/bareWord';
import { gateRunsIn, publicationsIn } from '../../../src/core/guards/gate';
import { onlyChecks, repeats } from '../../../src/core/guards/repeat';
import { discardsOf } from '../../../src/core/history/destructive';
import { shellEffects } from '../../../src/core/tools/shell';
import { UNKNOWN } from '../../../src/core/tools/shellSyntax';
import { stepsOf } from '../../../src/core/tools/steps';

const GATES = [{ name: 'test', command: 'npm test' }];
const commandsOf = (line) => stepsOf(line).map(({ words }) => words.join(' ').replaceAll(UNKNOWN, '…'));

test.each([
  ['out=$(npm run seed)', true],
  ['echo "got: $(npm run seed 2>&1 | tail -1)"', true],
  ['echo `npm run seed`', true],
  ['echo `echo \\`npm run seed\\``', true],
  ['echo $(echo "it\'s (" $(npm run seed))', true],
  ['echo $(( $(npm run seed) + 1 ))', true],
  ["bash -c 'out=$(npm run seed)'", true],
  ['bash -c "echo $(npm run seed)"', true],
  ['task=seed; out=$(npm run $task)', true],
  ["cat <<EOF\nit's $(npm run seed)\nEOF", true],
  ['echo $(grep "(" a.js); npm run seed', true],
  ["echo '$(npm run seed) `npm run seed`'", false],
  ["echo $'it\\'s `npm run seed`'", false],
  ['echo "\\$(npm run seed) \\`npm run seed\\`"', false],
  ['ls # $(npm run seed)', false],
  ['echo $(npm run seed', false],
  ['echo `npm run seed', false],
  ['cat <<EOF\n\\$(npm run seed)\nnpm run seed\nEOF', false],
  ...["'EOF'", '"EOF"', '\\EOF'].map((end) => [`cat <<${end}\n$(npm run seed) \`npm run seed\`\nEOF`, false]),
])('%j repeats a failed "npm run seed": %s', (source, expected) => {
  expect(repeats('npm run seed', { source })).toBe(expected);
});

test.each([
  "Don't run `npm run seed` or $(git push) :)",
  'An open ( and " and `',
  'EOF is handled) "\n`git push`',
  'For example:\n  cat <<EOF\n  EOF\ngit push',
])('the commit message %j runs nothing', (message) => {
  for (const ending of ['\n)', ')', '\r\n)'])
    expect(commandsOf(`git commit -m "$(cat <<'EOF'\n${message}\nEOF${ending}" && ls`)).toEqual([
      'git commit -m …',
      'ls',
    ]);
});

test.each([
  ['out=$(cd db && rm a); rm b', ['db/a', 'b']],
  ['cd db; out=`rm a`', ['db/a']],
  ['f=a; out=$(f=b; rm $f); rm $f', ['b', 'a']],
  ['echo $((3 > 2)) $((1 << 2))\nrm a', ['a']],
  ['out=$(cat > a <<EOF\nx\nEOF\n)', ['a']],
])('%j writes %j', (line, paths) => {
  expect(shellEffects(line).writes.map(({ path }) => path)).toEqual(paths);
});

test('a pipe passes a substitution by', () => {
  expect(shellEffects('echo text | tee a.js "$(pwd)/b"').writes).toMatchObject([{ path: 'a.js', added: 'text' }]);
});

test.each([
  ['echo "$(git commit -m x)"', [], undefined],
  ['npm test && out=$(git commit -m "$(date)")', ['test'], undefined],
  ['out=$(npm test && git commit -m x)', ['test'], undefined],
  ['npm test && git commit -m "$(git describe | head -1; basename $PWD)"', ['test'], undefined],
  ['npm test; out=$(git commit -m x)', [], undefined],
  ['echo "$(npm test)" && git commit', [], undefined],
  ['echo "$(npm test)" "$(git commit)"', [], undefined],
  ['npm test && out=$(rm a.js) && git commit', [], 'rm a.js'],
])('%j commits behind the gates %j, after %j', (line, gates, after) => {
  expect(publicationsIn(line, GATES)).toMatchObject([{ chained: gates.map((gate) => ({ gate })), after }]);
});

test.each([
  ['echo "$(npm test)"', []],
  ['cd . && export out=$(npm test)', []],
  ['npm test && echo "at $(date | cut -c1-9)"', ['before']],
  ['out=$(rm a.js) && npm test', ['after']],
])('the exit code of %j speaks for the gate on the files %j', (line, contents) => {
  expect(gateRunsIn(line, GATES).map(({ content }) => content)).toEqual(contents);
});

test('only a bare assignment hands on the exit code', () => {
  expect(outcomeOf('out=$(npm test)', { exitCode: 1, output: '' })).toBe('failed');
  expect(outcomeOf('cd . && echo "$(npm test)"', { exitCode: 0, output: 'Tests: 1 failed' })).toBe('failed');
});

test('a substitution beside the work hides no exit code', () => {
  expect(outcomeOf('node seed.js && echo "at $(date)"', { exitCode: 1, output: '' })).toBe('failed');
});

test('the other guards look inside too', () => {
  expect(commandUses('moment', { source: 'out=$(npm i moment)' })).toBe(true);
  expect(commandUses('sudo', { source: 'out=$(sudo ls)' })).toBe(true);
  expect(discardsOf('out=$(git reset --hard)')).toMatchObject([{ name: 'git reset --hard' }]);
});

test("a check stays a check, and a file's text is no substitution", () => {
  expect(onlyChecks('make test -j$(nproc)')).toBe(true);
  expect(countWordUses('body: |\n  We dropped `moment` today\n', 'moment', 'ci.yml')).toBe(0);
  expect(countWordUses('all:\n\techo $(yarn)\n', 'yarn', 'Makefile')).toBe(0);
});

test.each([
  ['echo $(', ')'],
  ['echo "$(', ')"'],
  ['echo $((', '))'],
  ['for a in 1 2 3 4 5 6 7 8 9; do echo $a $(', '); done'],
])('50,000 levels of %j give few steps, and the line goes on', (open, close) => {
  const commands = commandsOf(`${open.repeat(50_000)}ls${close.repeat(50_000)}; git push`);
  expect(commands.length).toBeLessThan(200);
  expect(commands.at(-1)).toBe('git push');
});
