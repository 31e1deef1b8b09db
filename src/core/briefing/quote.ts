import { maskSecrets } from '../secrets';
import { byteLength, oneLine, shorten, takeBytes } from '../text';
import { visible } from '../visible';

/** Stored text, made fit for a model: one line, all of it visible, masked, unable to close the briefing, and at most `maxBytes`. */
export function quote(text: string, maxBytes: number): string {
  // Masking comes before the cut, or half a secret would pass as ordinary text.
  const masked = maskSecrets(oneLine(visible(text.slice(0, maxBytes + 2000))));
  return shorten(masked.replace(/<(?=\s*\/?\s*(?:briefing|said|system)\b)/gi, '&lt;'), maxBytes);
}

/** Far more than is kept, so that a secret which this first cut splits is not in what is kept. */
const MASKED_END = 20_000;

/** As `quote`, but a long text loses its middle: what is asked, or what is new, is as often at its end. */
export function quoteEnds(text: string, maxBytes: number): string {
  const ends = text.length > MASKED_END * 2 ? `${text.slice(0, MASKED_END)} ${text.slice(-MASKED_END)}` : text;
  const whole = quote(ends, MASKED_END * 12);
  if (byteLength(whole) <= maxBytes) return whole;
  const head = takeBytes(whole, Math.floor(maxBytes / 2));
  const reversed = (part: string): string => Array.from(part).reverse().join('');
  return `${head} … ${reversed(takeBytes(reversed(whole), maxBytes - byteLength(`${head} … `)))}`;
}

/** A lead such as a title, then details, within `maxBytes`. A long lead leaves half of the room to the details. */
export function quoteWithDetails(
  lead: string,
  details: readonly (string | false | undefined)[],
  maxBytes: number,
): string {
  const present = details.filter((detail) => typeof detail === 'string' && detail !== '') as string[];
  if (present.length === 0) return quote(lead, maxBytes);
  const head = quote(lead, Math.floor(maxBytes * 0.6));
  const detailBytes = Math.floor(maxBytes / Math.min(present.length, 2));
  return shorten([head, ...present.map((detail) => quote(detail, detailBytes))].join(' | '), maxBytes);
}
