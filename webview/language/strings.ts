import { defineStrings } from './translate';

export const t = defineStrings({
  justNow: ['just now', '방금'],
});
