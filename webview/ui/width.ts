import { signal } from '@preact/signals';

const query = matchMedia('(max-width: 639px)');

/** Whether the page is as narrow as a sidebar. The style sheets switch at the same width. */
export const narrow = signal(query.matches);

query.addEventListener('change', ({ matches }) => (narrow.value = matches));
