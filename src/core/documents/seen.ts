import { Refusal } from '../refusal';
import type { FieldValue } from './fields';

const textOf = (value: FieldValue | undefined): string =>
  (typeof value === 'object' ? value.join('\n') : String(value || ''))
    .normalize('NFC')
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)
    .join('\n');

export const changedMeanwhile = (message: string): Refusal =>
  new Refusal('changed', message, 'Nothing was changed. Read it again, then repeat the edit.');

/**
 * An edit may name the value that it saw, a list as one item on each line. It is refused only if that field has
 * changed since, and to something other than what the edit would write.
 */
export function assertSeen(
  field: string,
  seen: string | undefined,
  now: FieldValue | undefined,
  wanted: FieldValue | undefined,
): void {
  if (seen === undefined || [seen, wanted].map(textOf).includes(textOf(now))) return;
  throw changedMeanwhile(`The ${field} has changed since it was read. It is now: ${textOf(now) || '(empty)'}`);
}
