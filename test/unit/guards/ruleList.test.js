import fc from 'fast-check';
import { expect, test } from 'vitest';
import { matchDecision } from '../../../src/core/guards/decision';
import { matchFailure } from '../../../src/core/guards/failure';
import { allRules, likelyRules, ruleListOf } from '../../../src/core/guards/ruleList';
import { shellEffects } from '../../../src/core/tools/shell';

const TEXTS = [
  ...['npm i Moment', 'git push -f', 'git commit -n', 'sh a.sh', './a.sh', 'npm start', 'npm run start', 'npm i'],
  ...['npm install', 'npm exec a', 'npx a', 'bash ./a.sh', '/usr/bin/make', 'cd b && ./a.sh', 'b/a.sh'],
  ...['moment', 'npm i moment', 'git push --force', 'git push origin main --force', '--no-verify', '*', ' x', 'a\tb'],
  ...['make "a b"', "make 'a b'", 'echo $HOME', 'ls && make', 'make', '세션', '세션'.normalize('NFD'), 'a\nb'],
];
const text = fc.constantFrom(...TEXTS);
const texts = fc.array(text, { maxLength: 2 });
const rules = fc
  .array(fc.record({ avoid: texts, commands: texts }), { maxLength: 6 })
  .map((list) => list.map((rule, at) => ({ id: `F-${at}`, ...rule })));

const attemptOf = (source, added) => ({
  source,
  commands: shellEffects(source).commands,
  writes: [{ path: 'a.js', added, removed: '' }],
  reads: [],
});

test('every rule that matches a call is among the likely ones', () => {
  let matches = 0;
  fc.assert(
    fc.property(rules, text, text, (list, source, added) => {
      const attempt = attemptOf(source, added);
      const matching = (some) => some.filter((rule) => matchFailure(rule, attempt) ?? matchDecision(rule, attempt));
      expect(allRules(ruleListOf(list))).toEqual(list);
      expect(matching(likelyRules(ruleListOf(list), attempt))).toEqual(matching(list));
      matches += matching(list).length;
    }),
    { seed: 1, numRuns: 3000 },
  );
  expect(matches).toBeGreaterThan(50);
});

test('a rule that has nothing in common with the call is not parsed', () => {
  const list = ruleListOf([
    { id: 'F-1', avoid: ['moment'] },
    { id: 'F-2', commands: ['make deploy'] },
    { id: 'F-3', paths: ['src/**'] },
  ]);
  expect(likelyRules(list, attemptOf('make deploy', '')).map(({ id }) => id)).toEqual(['F-2']);
});
