import { Refusal } from './refusal';
import { byteLength } from './text';

const MAX_BYTES = 120;

/** An id is a folder name, on every system that the repository may be cloned to. */
const FAULTS: readonly (readonly [RegExp, string])[] = [
  [/^\s*$/, 'it is empty'],
  [/[/\\]/, 'it holds a slash, and a session is one folder'],
  [/\.\./, 'it holds ".."'],
  [/^-/, 'it starts with "-", like a flag'],
  [/^[.\s]|[.\s]$/, 'it starts or ends with a dot or a space'],
  [/[<>:"|?*]|[^ -~\xa0-\uffff]/, 'it holds a character that Windows forbids in names'],
  [/^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/i, 'Windows reserves that name'],
];

export function sessionIdFault(id: string): string | undefined {
  // The usual kind spares each hook compiling the patterns. No reserved name is this long.
  if (id.length <= MAX_BYTES && /^\w[\w-]{4,}$/.test(id)) return undefined;
  if (byteLength(id.normalize('NFC')) > MAX_BYTES) return `it is longer than ${MAX_BYTES} bytes`;
  return FAULTS.find(([pattern]) => pattern.test(id))?.[1];
}

export function checkSessionId(id: string): string {
  const fault = sessionIdFault(id);
  if (fault)
    throw new Refusal(
      'invalid',
      `${JSON.stringify(id)} cannot name a session: ${fault}.`,
      'Use letters, digits and hyphens, such as "login-jwt".',
    );
  return id.normalize('NFC');
}
