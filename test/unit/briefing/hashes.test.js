import { expect, test } from 'vitest';
import { absorb, changesBetween, hashRecord, hashLines } from '../../../src/core/briefing/hashes';

const ticket = (number, more) => ({ id: `T-${number}`, title: `Ticket ${number}`, status: 'todo', ...more });
const hashed = (...tickets) => ({
  plan: '',
  decision: '',
  failure: '',
  description: '',
  ticket: hashLines('ticket', tickets),
});

test('tickets that only change places are no change', () => {
  const [a, b, c] = [1, 2, 3].map((number) => ticket(number));
  expect(changesBetween(hashed(a, b, c), hashed(c, a, b))).toEqual([]);
});

test('what was changed, added and removed is told apart, whatever the ids have in common', () => {
  const seen = hashed(ticket(1), ticket(10), ticket(11), ticket(2));
  const now = hashed(ticket(10), ticket(2), ticket(1, { status: 'done' }), ticket(100));
  expect(changesBetween(seen, now)).toEqual([
    { key: 'ticket:T-1', type: 'changed', fields: ['status'] },
    { key: 'ticket:T-100', type: 'added', fields: ['title', 'status'] },
    { key: 'ticket:T-11', type: 'removed', fields: ['title', 'status'] },
  ]);
});

test("a conversation's own writes are taken as seen, field by field", () => {
  const seen = hashed(ticket(1), ticket(10), ticket(2));
  const edited = ticket(1, { title: 'By the person', status: 'done' });
  absorb(seen, { key: 'ticket:T-1', print: hashRecord('ticket', edited), fields: ['status'] });
  absorb(seen, { key: 'ticket:T-2' });
  absorb(seen, { key: 'ticket:T-3', print: hashRecord('ticket', ticket(3)) });
  expect(changesBetween(seen, hashed(edited, ticket(10), ticket(3)))).toEqual([
    { key: 'ticket:T-1', type: 'changed', fields: ['title'] },
  ]);
});
