import { daysLate } from './due-date.js';

const CENTS_PER_DAY = 10;

export function lateFeeInCents({ dueOn, returnedOn }) {
  return daysLate(dueOn, returnedOn) * CENTS_PER_DAY;
}
