let remembered: Map<string, unknown> | undefined;

/** For work that only reads, and whose parts each load what they need: within it, the same thing is loaded once. */
export const inOneMoment = <T>(read: () => T): T => (remembered ? read() : inNewMoment(read));

/** The same, for work that must use nothing that was loaded before it began. */
export function inNewMoment<T>(read: () => T): T {
  const outer = remembered;
  remembered = new Map();
  try {
    return read();
  } finally {
    remembered = outer;
  }
}

export function oncePerMoment<T>(key: string, load: () => T): T {
  if (!remembered) return load();
  if (!remembered.has(key)) remembered.set(key, load());
  return remembered.get(key) as T;
}
