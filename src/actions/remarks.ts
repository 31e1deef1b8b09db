import { list } from './inputs';

// A flag that a model would guess, and for which a record has no field, is kept as a line of the record's text.

/** The inputs for such flags, which belong in the action's `aliases.unlisted`. */
export function remarkInputs<const Key extends string>(keys: readonly Key[]) {
  const input = list('TEXT', 'Kept as text.');
  return Object.fromEntries(keys.map((key) => [key, input])) as Record<Key, typeof input>;
}

/** Such as `Priority: high`. */
export const remarksIn = <Key extends string>(
  keys: readonly Key[],
  input: Partial<Record<NoInfer<Key>, readonly string[] | undefined>>,
): string[] =>
  keys.flatMap((key) => {
    const text = input[key]?.join(', ');
    return text ? `${key.charAt(0).toUpperCase()}${key.slice(1)}: ${text}` : [];
  });

/** A remark takes the place of an earlier one with its label, so that a text does not name two priorities. */
export function withRemarks(text: string, remarks: readonly string[]): string {
  return remarks.reduce((before, remark) => {
    const label = remark.slice(0, remark.indexOf(':'));
    const earlier = new RegExp(`^${label}: .*$`, 'm');
    // A ticket can have several labels, so a new one joins the others.
    if (label !== 'Label' && earlier.test(before)) return before.replace(earlier, () => remark);
    return [before, remark].filter(Boolean).join('\n\n');
  }, text);
}
