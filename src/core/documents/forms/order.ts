/** It sorts `T-9` before `T-10`, as `localeCompare` could, whose first call would take a tenth of a briefing's time. */
const sortKey = (key: string): string => key.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(20, '0'));

/** Whether a log puts its newest record on top, judged by the ids or dates of neighbours. */
export function isNewestFirst(keys: readonly (string | undefined)[]): boolean {
  const known = keys.filter((key) => key !== undefined).map(sortKey);
  const steps = (goes: (key: string, before: string) => boolean): number =>
    known.slice(1).filter((key, index) => goes(key, known[index] ?? '')).length;
  return steps((key, before) => key < before) > steps((key, before) => key > before);
}
