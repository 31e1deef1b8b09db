/** Control characters could move a terminal's cursor or end a line that the reader takes for one. No-break spaces are read as spaces. */
export function oneLine(text: string): string {
  return text
    .normalize('NFC')
    .replace(/[^ -~\xa1-\u2027\u202a-\uffff]+/g, ' ')
    .trim();
}

const UTF8 = new TextEncoder();

/** Most texts fit in this. To make a buffer for each takes longer than to encode it. */
const SCRATCH = new Uint8Array(16_384);

const bufferOf = (bytes: number): Uint8Array =>
  bytes <= SCRATCH.length ? SCRATCH.subarray(0, bytes) : new Uint8Array(bytes);

export const byteLength = (text: string): number =>
  text.length * 3 <= SCRATCH.length ? UTF8.encodeInto(text, SCRATCH).written : UTF8.encode(text).length;

/** The longest start of the text within `maxBytes` of UTF-8, never half a character. */
export const takeBytes = (text: string, maxBytes: number): string =>
  text.slice(0, UTF8.encodeInto(text, bufferOf(Math.max(0, Math.min(maxBytes, text.length * 3)))).read);

export function shorten(text: string, maxBytes: number): string {
  if (text.length * 3 <= maxBytes || takeBytes(text, maxBytes).length === text.length) return text;
  return `${takeBytes(text, maxBytes - byteLength('…')).trimEnd()}…`;
}

/** FNV-1a. For short stable names, not for telling contents apart. */
export function shortHash(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, '0');
}
