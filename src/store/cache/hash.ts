/** 64 bits, to tell two contents apart. Loading `node:crypto` would cost a hook more than all its own work. */
export function contentHash(bytes: Uint8Array): string {
  let [low, high] = [0x811c9dc5, 0x2545f491 ^ bytes.length];
  const padded = new Uint8Array((bytes.length + 3) & ~3);
  padded.set(bytes);
  const words = new Int32Array(padded.buffer);
  for (let index = 0; index < words.length; index++) {
    low = Math.imul(low ^ (low >>> 15) ^ (words[index] ?? 0), 0x85ebca6b);
    high = Math.imul(high ^ (high >>> 15) ^ low, 0x9e3779b1);
  }
  return [low, high].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
}
