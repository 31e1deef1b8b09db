let remembered: Map<string, unknown> | undefined;

/** For work that only reads, and whose parts each load what they need: within it, the same thing is loaded once. */
export function inOneMoment<T>(read: () => T): T {
  if (remembered) return read();
  remembered = new Map();
  try {
    return read();
  } finally {
    remembered = undefined;
  }
}

export function oncePerMoment<T>(key: string, load: () => T): T {
  if (!remembered) return load();
  if (!remembered.has(key)) remembered.set(key, load());
  return remembered.get(key) as T;
}
