import { ACTIONS, findAction } from '../actions';
import { actionFor, nounFor, parameterFor } from '../actions/aliases';
import { NOUN_OF_ID, SHORTHANDS } from '../actions/guesses';
import { keyOfFlag } from '../actions/parameters';

export const OWN_ID = /^([TDFRM])-\d+$/i;

const verbsOf = (noun: string, verbs: readonly string[]) =>
  verbs.flatMap((verb) => findAction(`${noun} ${verb}`) ?? []);

/** The command that is meant by a noun whose verb is missing or out of place. */
function withVerb(noun: string, isPlural: boolean, words: readonly string[]): string[] | undefined {
  const [first = '', second = '', ...rest] = words;
  const isVerb = (word = ''): boolean => actionFor(ACTIONS, `${noun} ${word}`) !== undefined;
  if (OWN_ID.test(first) || /^\d+$/.test(first)) {
    if (isVerb(second)) return [noun, second, first, ...rest];
    return isVerb('show') && words.every((word) => !/^\w\D/.test(word) || OWN_ID.test(word))
      ? [noun, 'show', ...words]
      : undefined;
  }
  if (isPlural) return undefined;
  const isSentence = /\s/.test(first) && !isVerb(first.split(/\s/)[0]);
  const [action] = first.startsWith('--')
    ? verbsOf(noun, ['add', 'set', 'list']).filter((other) => parameterFor(other, keyOfFlag(first.split('=')[0] ?? '')))
    : verbsOf(noun, isSentence ? ['add', 'propose'] : []);
  return action && [...action.name.split(' '), ...words];
}

/** `move` and `status` each mean one thing with a status after the id, and another without. */
function ticketVerbFor([verb, id, next]: readonly (string | undefined)[]): string | undefined {
  const isArgument = (word: string | undefined): boolean => word !== undefined && !word.startsWith('-');
  if (verb === 'move') return isArgument(id) && isArgument(next) ? 'edit' : undefined;
  if (verb !== 'status' || (next !== undefined && next !== '--json')) return undefined;
  return isArgument(id) ? 'show' : 'list';
}

function commandFor(words: readonly string[]): readonly string[] {
  const [first = '', second = ''] = words;
  const noun = nounFor(ACTIONS, first);
  const verb = noun === 'ticket' ? ticketVerbFor(words.slice(1)) : undefined;
  if (verb) return ['ticket', verb, ...words.slice(2)];
  const [, , id = '-', title = '-'] = words;
  if (noun && second === 'rename' && noun !== 'session' && !id.startsWith('-') && !title.startsWith('-'))
    return [noun, second, id, '--title', ...words.slice(3)];
  // Only a sentence, or `goal show` would replace the goal.
  if (first === 'goal' && /\s/.test(second)) return ['plan', 'set', '--goal', ...words.slice(1)];
  const long = SHORTHANDS.get(`${noun ?? first} ${second}`)?.split(' ');
  if (long && !OWN_ID.test(long.length < 3 ? '' : (words[3] ?? ''))) return [...long, ...words.slice(2)];
  if (noun === undefined) return [...(SHORTHANDS.get(first)?.split(' ') ?? words.slice(0, 1)), ...words.slice(1)];
  const owner = first === 'show' ? NOUN_OF_ID[OWN_ID.exec(second)?.[1]?.toUpperCase() ?? ''] : undefined;
  if (owner) return [owner, ...words];
  return findAction(noun) ? words : (withVerb(noun, first === `${noun}s`, words.slice(1)) ?? words);
}

/** The line with its command named in full: `done 3`, `ticket 3 done` and `ticket done 3` come out alike. */
export function respelled(argv: readonly string[]): string[] {
  const start = argv.findIndex((word, at) => !word.startsWith('-') && !/^(?:-C|--session)$/.test(argv[at - 1] ?? ''));
  return start < 0 ? [...argv] : [...argv.slice(0, start), ...commandFor(argv.slice(start))];
}
