/** Digits, and lower-case letters of the alphabets, kana, ideographs and Hangul. `\p{L}` takes a millisecond to compile. */
export const LETTERS = String.raw`\da-z\u00c0-\u1fff\u3040-\ud7a3`;

const BETWEEN_WORDS = new RegExp(`[^${LETTERS}]+`, 'g');

/** For telling whether two texts say the same, whatever their case, spacing and punctuation. */
export const plainWords = (text: string): string =>
  text.normalize('NFC').toLowerCase().replace(BETWEEN_WORDS, ' ').trim();
