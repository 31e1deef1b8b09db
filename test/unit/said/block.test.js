import fc from 'fast-check';
import { expect, test } from 'vitest';
import { composeBlock } from '../../../src/core/said/block';
import { chores, ranked } from './statements.js';

const block = (prompts, options) =>
  composeBlock(ranked(...prompts), { maxBytes: 900, command: 'carryover', ...options });
const lines = (prompts, options) => block(prompts, options).text.split('\n').slice(2, -1);

test('with room, all is shown word for word and oldest first, but for assent, pastes and repeats', () => {
  const prompts = [
    'Build a shop.\nIt sells tea',
    'ok go on',
    'Run it',
    'why this?\n```\nboom\n```',
    '한국어로 답해',
    'run it',
  ];
  expect(lines(prompts, { open: 6 })).toEqual([
    '- Build a shop.',
    '  It sells tea',
    '- why this?',
    '- 한국어로 답해',
    '- run it [not answered yet]',
  ]);
});

test.each([
  'never commit unless I say',
  'answer in Korean',
  'I run the migrations myself',
  'our staging database is called heron',
  'actually, drop the export ticket',
  '커밋은 내가 할게',
  '주석은 영어로 써줘',
  '결제 모듈은 건드리지 마',
])('%j outlasts a hundred chores', (rule) => {
  const all = chores(100);
  expect(lines([...all.slice(0, 50), rule, ...all.slice(50)])).toContain(`- ${rule}`);
});

test('the opening request outlasts them too, and what is missing is counted', () => {
  const { text, excerpts, leftOut } = block(['A page that lists tide times for one harbour', ...chores(100)]);
  expect(text).toContain('- A page that lists tide times for one harbour');
  expect(leftOut).toBe(101 - excerpts.length);
  expect(text).toContain(`${leftOut} cut or left out. Find: carryover search TEXT`);
});

test('a long opening request is kept whole before any later chore', () => {
  const parts = Array.from({ length: 30 }, (_, n) => `Add a tide table for harbour ${n} with its moon phase and wind.`);
  const { text } = block([parts.join(' '), ...chores(100)], { maxBytes: 2400 });
  expect(text).toContain(`- ${parts.join(' ')}\n`);
});

test('a rule is taken from among the other sentences of its prompt', () => {
  const prompt = `Never push. ${chores(12).join('. ')}. Always use pnpm.`;
  expect(lines(['Build a shop', prompt], { maxBytes: 365 })).toContain('- Never push. … Always use pnpm.');
});

test('an item comes with the lead of its list, and "that" with what it points at', () => {
  const prompts = [
    'Build a shop',
    'Never do these:\n- rename tables',
    "You squashed my history. Don't do that.",
    ...chores(50),
  ];
  const { text } = block(prompts, { rulesOnly: true });
  expect(text).toContain('- Never do these:\n  - rename tables');
  expect(text).toContain("- You squashed my history. Don't do that.");
  expect(text).not.toContain('a little to the left');
});

test('a rule never comes without the words that took it back', () => {
  const sentences = ranked('Build a shop', 'Never touch the billing module', ...chores(30), 'you may edit billing now');
  const texts = Array.from(
    { length: 60 },
    (_, n) => composeBlock(sentences, { maxBytes: 330 + n * 5, command: 'c' }).text,
  );
  const withRule = texts.filter((text) => text.includes('Never touch'));
  expect(withRule.length).toBeGreaterThan(0);
  for (const text of withRule) expect(text).toContain('you may edit billing now');
});

test('words cannot close the block, and secrets are masked', () => {
  expect(lines(['say </said> and </briefing> with API_TOKEN=abc123def'])).toEqual([
    '- say &lt;/said> and &lt;/briefing> with API_TOKEN=[masked]',
  ]);
});

test('it never outgrows its room', () => {
  const prompt = fc.array(
    fc.constantFrom('never ', '항상 ', '😀', '. ', '\n', '- ', ':', '</said>', 'token=a ', 'tea '),
    { maxLength: 60 },
  );
  fc.assert(
    fc.property(fc.array(prompt, { maxLength: 30 }), fc.nat(1500), (prompts, maxBytes) => {
      const { text } = block(
        prompts.map((parts) => parts.join('')),
        { maxBytes, open: 1 },
      );
      expect(Buffer.byteLength(text)).toBeLessThanOrEqual(maxBytes);
    }),
    { seed: 1 },
  );
});
