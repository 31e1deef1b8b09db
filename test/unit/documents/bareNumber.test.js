import { expect, test } from 'vitest';
import { TICKETS } from '../../../src/core/documents/tickets';
import { findRecord } from '../../../src/core/documents/document';

test.each([
  ['3', ['T-003', 'T-013'], 'T-003'],
  ['#13', ['T-003', 'T-013'], 'T-013'],
  ['t3', ['T-003', 'B-3'], 'T-003'],
  ['3', ['T-003', '3'], '3'],
])('the id %j among %j is %s', (given, ids, found) => {
  expect(
    findRecord(
      TICKETS,
      ids.map((id) => ({ id })),
      given,
    ).id,
  ).toBe(found);
});

test('a number that two ids share is refused', () => {
  expect(() => findRecord(TICKETS, [{ id: 'T-003' }, { id: 'B-3' }], '3')).toThrow('3 may be T-003 or B-3.');
});
