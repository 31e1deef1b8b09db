/** The kinds of record whose changes a conversation is told of. */
export type HashedKind = 'plan' | 'decision' | 'failure' | 'ticket' | 'description';

export const keyOf = (kind: HashedKind, id: string): string => `${kind}:${id}`;

export function splitKey(key: string): [HashedKind, string] {
  const colon = key.indexOf(':');
  return [key.slice(0, colon) as HashedKind, key.slice(colon + 1)];
}
