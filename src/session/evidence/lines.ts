import type { Evidence } from './freshness';

const standing = ({ hash, freshness }: Evidence): string =>
  [hash ? `hash ${hash}` : 'no hash', ...(freshness === 'fresh' ? [] : [freshness])].join(', ');

export const pinLine = (pin: Evidence): string =>
  `${pin.id} ${pin.source ?? pin.title}${pin.version ? `@${pin.version}` : ''} (${pin.authority}, ${standing(pin)}): ${pin.reason ?? ''}`;

export const factLine = (fact: Evidence): string =>
  `${fact.id} ${fact.title} (${fact.source ?? 'no source'}, ${standing(fact)})`;
