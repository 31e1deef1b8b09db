/** For a pattern with Unicode classes, which takes long even to construct, and which most calls never need. */
export function once<T>(make: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= make());
}
