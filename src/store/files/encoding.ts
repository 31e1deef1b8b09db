import { analyse } from 'chardet';

type Writable = 'utf-8' | 'utf-16le' | 'utf-16be';

export interface Decoded {
  readonly text: string;
  readonly encoding: Writable;
  readonly bom: boolean;
  /** Why the text cannot be written back to the same bytes. Such a file is shown, and never edited. */
  readonly fault?: { readonly line: number; readonly message: string };
}

const RESAVE = 'Save it as UTF-8 to have it edited.';

export function decode(bytes: Buffer): Decoded {
  const encoding = unicodeFormOf(bytes);
  const marked = new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes);
  const form = { encoding, bom: marked.startsWith('\uFEFF') };
  const text = marked.slice(Number(form.bom));
  const faulty = (shown: string, mark: string, message: string): Decoded => {
    const line = text.slice(0, Math.max(0, text.indexOf(mark))).split('\n').length;
    return { ...form, text: shown, fault: { line, message: `${message} ${RESAVE}` } };
  };
  if (text.includes('\0'))
    return faulty(text.replaceAll('\0', ''), '\0', 'The file holds NUL bytes: it is binary, or mixes encodings.');
  if (!text.includes('\uFFFD') || encode(text, form).equals(bytes)) return { ...form, text };

  const guess = form.bom ? encoding : guessEncoding(bytes);
  const seems = guess === encoding ? '' : `, and seems to be in ${guess === 'EUC-KR' ? 'CP949 (EUC-KR)' : guess}`;
  return faulty(
    new TextDecoder(guess).decode(bytes),
    '\uFFFD',
    `The file is not valid ${encoding.toUpperCase()}${seems}.`,
  );
}

export function encode(text: string, { encoding, bom }: Pick<Decoded, 'encoding' | 'bom'>): Buffer {
  const bytes = Buffer.from(bom ? `\uFEFF${text}` : text, encoding === 'utf-8' ? 'utf8' : 'utf16le');
  return encoding === 'utf-16be' ? bytes.swap16() : bytes;
}

/** UTF-16 shows by its byte order mark, or by the zero bytes beside the ASCII that Markdown opens with. */
function unicodeFormOf(bytes: Buffer): Writable {
  const start = bytes.toString('hex', 0, 4);
  if (/^(?:fffe|(?!00)..00..00)/.test(start)) return 'utf-16le';
  return /^(?:feff|00(?!00)..00..)/.test(start) ? 'utf-16be' : 'utf-8';
}

/** The legacy encodings of our users' systems, the likelier first. A few words are too little for the library to rank. */
const LEGACY_ENCODINGS = ['EUC-KR', 'windows-1252'];

function guessEncoding(bytes: Buffer): string {
  const possible = analyse(bytes).map(({ name }) => name.replace('ISO-8859-1', 'windows-1252'));
  return LEGACY_ENCODINGS.find((name) => possible.includes(name)) ?? 'utf-8';
}
