/** With its numbers padded, so that plain comparison orders it. A collator takes longer to load than a hook may. */
const sortable = (key: string): string => key.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(12, '0'));

/** Whether a log puts its newest record on top, judged by the ids or dates of neighbours. */
export function isNewestFirst(keys: readonly (string | undefined)[]): boolean {
  const known = keys.filter((key) => key !== undefined).map(sortable);
  const steps = known.slice(1).map((key, index) => [known[index] ?? '', key] as const);
  return steps.filter(([above, key]) => key < above).length > steps.filter(([above, key]) => key > above).length;
}
