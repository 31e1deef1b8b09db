import { Refusal } from '../refusal';
import { maskSecrets } from '../secrets';
import type { FieldValue } from './fields';

const textOf = (value: FieldValue | undefined): string =>
  typeof value === 'object' ? value.join('\n') : String(value || '');

/** A formatter may have wrapped it anew, and an agent reads it masked. */
const wordsOf = (value: FieldValue | undefined): string =>
  maskSecrets(textOf(value)).normalize('NFC').trim().split(/\s+/).join(' ');

export const readsAsSeen = (seen: string, now: FieldValue | undefined): boolean => wordsOf(seen) === wordsOf(now);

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
  if (seen === undefined || readsAsSeen(seen, now) || readsAsSeen(textOf(wanted), now)) return;
  throw changedMeanwhile(
    `The field "${field}" has changed since it was read. It is now: ${maskSecrets(textOf(now)) || '(empty)'}`,
  );
}

/** `assertSeen` for the field that a patch gives. The patch is given back. */
export function ifAsSeen<Patch extends object>(seen: string | undefined, record: object, patch: Patch): Patch {
  for (const [field, wanted] of Object.entries(patch as Record<string, FieldValue | undefined>))
    if (wanted !== undefined) assertSeen(field, seen, (record as Record<string, FieldValue>)[field], wanted);
  return patch;
}
