/** JSON from an agent, of which nothing is assumed. */
export type Payload = Readonly<Record<string, unknown>>;

export const objectOf = (value: unknown): Payload =>
  typeof value === 'object' && value !== null && !Array.isArray(value) ? (value as Payload) : {};

export const textOf = (value: unknown): string | undefined =>
  typeof value === 'string' && value !== '' ? value : undefined;

export const objectsOf = (value: unknown): Payload[] => (Array.isArray(value) ? value.map(objectOf) : []);

/** Text that is cut off, or no JSON object, gives an empty one. */
export function parsePayload(text: string | undefined): Payload {
  try {
    return objectOf(JSON.parse(text ?? ''));
  } catch {
    return {};
  }
}
