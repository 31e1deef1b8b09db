import { rankSentences } from '../../../src/core/said/rank';

/** The ranked sentences of prompts that were typed in this order. */
export const ranked = (...prompts) =>
  rankSentences(
    prompts.map((text, at) => ({ number: at + 1, at: '', conversation: 'claude-c1', text })),
    1,
  );

const THINGS = ['header', 'footer', 'sidebar', 'search box', 'avatar', 'tooltip', 'banner', 'table', 'chart', 'menu'];

/** Requests for one piece of work each, no two alike. */
export const chores = (count) =>
  Array.from({ length: count }, (_, at) => `Move the ${THINGS[at % THINGS.length]} on page ${at} a little to the left`);
