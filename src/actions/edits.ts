import * as v from 'valibot';
import { Refusal } from '../core/refusal';
import { givenKeys, requireChange } from './present';

/** Lets an edit be refused where someone else has changed its field meanwhile. */
export const was = v.optional(
  v.pipe(v.string(), v.title('TEXT'), v.description('What the field read before. If it has changed, nothing is done.')),
);

/** An edit changes something, and only one field if it says what that field was. */
export function requireEdit(action: string, changes: object, seen: string | undefined): void {
  requireChange(action, changes);
  if (seen !== undefined && givenKeys(changes).length > 1)
    throw new Refusal('usage', '--was goes with one field.', 'Change the others in a call of their own.');
}
