/** Whether a log puts its newest record on top, judged by the ids or dates of neighbours. */
export function isNewestFirst(keys: readonly (string | undefined)[]): boolean {
  const known = keys.filter((key) => key !== undefined);
  const steps = known.slice(1).map((key, index) => key.localeCompare(known[index] ?? '', 'en', { numeric: true }));
  return steps.filter((step) => step < 0).length > steps.filter((step) => step > 0).length;
}
