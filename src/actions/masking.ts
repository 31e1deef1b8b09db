import { MASK, maskSecrets } from '../core/secrets';
import type { Action } from './action';
import { lines } from './present';

/** These name a record or a value that is stored already, and are not written. */
const UNWRITTEN = ['id', 'was'];

const maskedValue = (value: unknown): unknown =>
  Array.isArray(value) ? value.map(maskedValue) : typeof value === 'string' ? maskSecrets(value) : value;

/** An agent's input as it may enter a tracked file, or nothing if it holds no secret. */
export function maskedInput(input: unknown): object | undefined {
  const entries = Object.entries(input ?? {});
  const masked = Object.fromEntries(
    entries.map(([key, value]) => [key, UNWRITTEN.includes(key) ? value : maskedValue(value)]),
  );
  return JSON.stringify(masked) === JSON.stringify(input ?? {}) ? undefined : masked;
}

/** An action's output as text, which says if a secret was kept out of the files. */
export const replyOf = (action: Action, output: unknown): string =>
  lines(
    action.present(output),
    (output as { masked?: unknown } | undefined)?.masked === true &&
      `A secret was stored as ${MASK}, since these files may be committed. Name a variable in its place.`,
  );
