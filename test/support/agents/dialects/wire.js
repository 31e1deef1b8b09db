import { randomBytes } from 'node:crypto';

export const uniqueId = (kind) => `${kind}_${randomBytes(12).toString('hex')}`;

export const jsonResponse = (value) => ({ contentType: 'application/json', payload: JSON.stringify(value) });

/** `events` is a list of [type, fields]. */
export function eventStream(events) {
  const frames = events.map(([type, fields]) => `event: ${type}\ndata: ${JSON.stringify({ type, ...fields })}\n\n`);
  return { contentType: 'text/event-stream', payload: frames.join('') };
}
