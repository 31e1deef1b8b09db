/** 64 bits, to tell two contents apart. Loading `node:crypto` would cost a hook more than all its own work. */
export function contentHash(bytes: Uint8Array): string {
  let [low, high] = [0x811c9dc5, 0x2545f491];
  for (let index = 0; index < bytes.length; index++) {
    low = Math.imul(low ^ (bytes[index] ?? 0), 0x01000193);
    high = Math.imul(high ^ (high >>> 15) ^ low, 0x9e3779b1);
  }
  return [low, high].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
}
