import { expect, test } from 'vitest';
import { aboutSubject, subjectOfEdit, subjectOfPrompt } from '../../../src/core/said/recall';
import { ranked } from './statements.js';

const SAID = ranked(
  'Build a shop',
  'The invoice exporter is used by finance, so its columns stay',
  'legacy/tax.py is frozen',
  '환불 금액은 원 단위로 버림해야 돼',
  'why is the coupon banner red?',
);
const recalled = (subject, rare = new Set([...subject.terms, ...subject.names])) =>
  aboutSubject(SAID, subject, rare).map(({ statement }) => statement.number);

test.each([
  ['add a column to the exported invoices', [2]],
  ['tidy up legacy/tax.py', [3]],
  ['환불할 때 금액을 보여줘', [4]],
  ['send the invoice by mail', []],
  ['make the coupon banner larger', []],
])('the prompt %j recalls %j', (prompt, numbers) => {
  expect(recalled(subjectOfPrompt(prompt))).toEqual(numbers);
});

test.each([
  ['src/invoiceExporter.ts', [2]],
  ['legacy/tax.py', [3]],
  ['src/invoice/index.ts', []],
])('an edit of %s recalls %j', (path, numbers) => {
  expect(recalled(subjectOfEdit([{ path, added: '', removed: '' }]))).toEqual(numbers);
});

test('an edit recalls by a name in the code that it changes', () => {
  expect(recalled(subjectOfEdit([{ path: 'a.sh', added: '', removed: 'python legacy/tax.py' }]))).toEqual([3]);
});

test('words that the whole job is about recall nothing', () => {
  expect(recalled(subjectOfPrompt('add a column to the exported invoices'), new Set())).toEqual([]);
});
