/** Control characters could move a terminal's cursor or end a line that the reader takes for one. No-break spaces are read as spaces. */
export function oneLine(text: string): string {
  return text
    .normalize('NFC')
    .replace(/[^ -~\xa1-\u2027\u202a-\uffff]+/g, ' ')
    .trim();
}

const bytesOf = (point: number): number => (point < 0x80 ? 1 : point < 0x800 ? 2 : point < 0x10000 ? 3 : 4);

/** Of UTF-8. Counted by patterns, which unlike a loop are fast before V8 has optimised anything. */
export function byteLength(text: string): number {
  const wide = text.replace(/[^\x80-\uffff]+/g, '');
  if (!wide) return text.length;
  const widest = text.replace(/[^\u0800-\uffff]+|[\ud800-\udbff][\udc00-\udfff]/g, '');
  return text.length + wide.length + widest.length;
}

/** The longest start of the text within `maxBytes` of UTF-8, never half a character. */
export function takeBytes(text: string, maxBytes: number): string {
  if (text.length * 3 <= maxBytes || (text.length <= maxBytes && byteLength(text) <= maxBytes)) return text;
  let [bytes, end] = [0, 0];
  for (const character of text) {
    bytes += bytesOf(character.codePointAt(0) ?? 0);
    if (bytes > maxBytes) break;
    end += character.length;
  }
  return text.slice(0, end);
}

export function shorten(text: string, maxBytes: number): string {
  if (takeBytes(text, maxBytes).length === text.length) return text;
  return `${takeBytes(text, maxBytes - byteLength('…')).trimEnd()}…`;
}

const HEX = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, '0'));
const hexOf = (byte: number): string => HEX[byte & 255] ?? '';

/** FNV-1a. For short stable names, not for telling contents apart. */
export function shortHash(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  // Printing a number this large in hex is slow, and a session's prints need tens of thousands.
  return hexOf(hash >>> 24) + hexOf(hash >>> 16) + hexOf(hash >>> 8) + hexOf(hash);
}
