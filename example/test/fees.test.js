import assert from 'node:assert/strict';
import { test } from 'node:test';
import { lateFeeInCents } from '../src/loans/fees.js';

test('an early return is free', () => {
  assert.equal(lateFeeInCents({ dueOn: '2026-03-10', returnedOn: '2026-03-09' }), 0);
});

test('each late day costs ten cents, across a clock change too', () => {
  assert.equal(lateFeeInCents({ dueOn: '2026-03-07', returnedOn: '2026-03-10' }), 30);
});
