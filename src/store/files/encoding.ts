import { isAscii, isUtf8, transcode } from 'node:buffer';

type Writable = 'utf-8' | 'utf-16le' | 'utf-16be';

export interface Decoded {
  readonly text: string;
  readonly encoding: Writable;
  readonly bom: boolean;
  /** Why the text cannot be written back to the same bytes. Such a file is shown, and never edited. */
  readonly fault?: { readonly line: number; readonly message: string };
}

const BOMS: readonly (readonly [Writable, Buffer])[] = [
  ['utf-8', Buffer.from([0xef, 0xbb, 0xbf])],
  ['utf-16le', Buffer.from([0xff, 0xfe])],
  ['utf-16be', Buffer.from([0xfe, 0xff])],
];
const LONG_BYTES = 64 * 1024;
const RESAVE = 'Save it as UTF-8 to have it edited.';

export function decode(bytes: Buffer): Decoded {
  const marked = BOMS.find(([, mark]) => bytes.subarray(0, mark.length).equals(mark));
  const body = bytes.subarray(marked?.[1].length ?? 0);
  const form = { encoding: marked?.[0] ?? unmarkedEncoding(bytes), bom: marked !== undefined };
  const text = strictly(form.encoding, body);
  if (text !== undefined && !text.includes('\0')) return { ...form, text };

  const lossy = new TextDecoder(form.encoding, { ignoreBOM: true }).decode(body);
  const faulty = (shown: string, mark: string, message: string): Decoded => {
    const line = lossy.slice(0, Math.max(0, lossy.indexOf(mark))).split('\n').length;
    return { ...form, text: shown, fault: { line, message } };
  };
  if (lossy.includes('\0'))
    return faulty(
      lossy.replaceAll('\0', ''),
      '\0',
      `The file holds NUL bytes: it is binary, or mixes encodings. ${RESAVE}`,
    );
  const korean = marked ? undefined : strictly('euc-kr', body);
  if (korean !== undefined && isMostlyHangul(korean))
    return faulty(korean, '\uFFFD', `The file is in CP949 (EUC-KR), not UTF-8. ${RESAVE}`);
  return faulty(
    lossy,
    '\uFFFD',
    `The file is not valid ${form.encoding.toUpperCase()} (CP949 or Windows-1252, perhaps), so some characters cannot be shown. ${RESAVE}`,
  );
}

export function encode(text: string, { encoding, bom }: Pick<Decoded, 'encoding' | 'bom'>): Buffer {
  const bytes = Buffer.from(bom ? `\uFEFF${text}` : text, encoding === 'utf-8' ? 'utf8' : 'utf16le');
  return encoding === 'utf-16be' ? bytes.swap16() : bytes;
}

/** Markdown opens with ASCII, which UTF-16 pairs with a zero byte. */
function unmarkedEncoding(bytes: Buffer): Writable {
  if (bytes.length < 4 || bytes.length % 2 !== 0) return 'utf-8';
  if (bytes[0] !== 0 && bytes[1] === 0 && bytes[3] === 0) return 'utf-16le';
  return bytes[0] === 0 && bytes[1] !== 0 && bytes[2] === 0 ? 'utf-16be' : 'utf-8';
}

/** V8's own decoder takes twice as long for much Korean. */
const fromUtf8 = (bytes: Buffer): string =>
  bytes.length > LONG_BYTES && !isAscii(bytes)
    ? transcode(bytes, 'utf8', 'utf16le').toString('utf16le')
    : bytes.toString();

function strictly(encoding: string, bytes: Buffer): string | undefined {
  // To make a decoder costs more than to decode a detail file.
  if (encoding === 'utf-8') return isUtf8(bytes) ? fromUtf8(bytes) : undefined;
  try {
    return new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

function isMostlyHangul(text: string): boolean {
  const foreign = text.replace(/\p{ASCII}+/gu, '');
  return !/\p{Cc}/u.test(foreign) && foreign.replace(/[가-힣]+/g, '').length * 2 < foreign.length;
}
