import type { SetupPart } from './part';

const [OPEN, CLOSE] = [
  '# Written by "carryover setup": reading and recording need no approval.',
  '# End of its rules.',
];

function remove(text: string): string {
  const [start, end] = [text.indexOf(OPEN), text.indexOf(CLOSE)];
  return start < 0 || end < start ? text : text.slice(0, start) + text.slice(end + CLOSE.length).replace(/^\r?\n/, '');
}

/** A marked block at the top of a file of approval rules, below which the person may have added their own. */
export const rulesPart = (file: string, lines: readonly string[]): SetupPart => ({
  file,
  what: 'pre-approval for reading and recording',
  add: (text) => [OPEN, ...lines, CLOSE, remove(text)].join('\n'),
  remove,
});
