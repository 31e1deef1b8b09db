import type { Action } from './action';
import { KEYS, meaningsOf, NOUNS, SHORTHANDS, UNFILTERED, VALUES, VERBS } from './guesses';
import { acceptedBy, type Parameter } from './parameters';

type Input = Readonly<Record<string, unknown>>;

export const namesOf = (action: Pick<Action, 'name' | 'aliases'>): string[] => [
  action.name,
  ...(action.aliases?.names ?? []),
];

/** `ticket` for `tickets` or `task`. */
export function nounFor(actions: readonly Action[], word: string): string | undefined {
  const singular = word.replace(/s$/, '');
  const hasVerbs = (noun: string | undefined): boolean => actions.some(({ name }) => name.startsWith(`${noun ?? ''} `));
  if (actions.some(({ name }) => name === word)) return word;
  return [word, singular, ...meaningsOf(NOUNS, word), ...meaningsOf(NOUNS, singular)].find(hasVerbs);
}

/** The action of that name, or of which it is another name. */
export function actionFor(actions: readonly Action[], name: string): Action | undefined {
  const [noun = '', verb = ''] = name.split(' ');
  const named = (wanted: string | undefined): Action | undefined => actions.find((action) => action.name === wanted);
  return (
    named(name) ??
    actions.find((action) => namesOf(action).includes(name)) ??
    named(SHORTHANDS.get(name)) ??
    meaningsOf(VERBS, verb).flatMap((own) => named(`${noun} ${own}`) ?? [])[0]
  );
}

/** The parameter with that key, or of which it is another name, a plural or a singular. */
export function parameterFor(action: Action, given: string): Parameter | undefined {
  const parameters = acceptedBy(action);
  const keys = [given, given.replace(/s$/, ''), `${given}s`].flatMap((word) => [
    word,
    action.aliases?.keys?.[word],
    ...meaningsOf(KEYS, word),
  ]);
  return keys.flatMap((key) => parameters.filter((parameter) => parameter.key === key))[0];
}

/** The one of the parameter's choices that the word stands for: `doing` for "In progress". */
export function choiceFor({ choices = [] }: Partial<Parameter>, word: string): string | undefined {
  const plain = word.toLowerCase().replace(/[ _]/g, '-');
  return [plain, ...meaningsOf(VALUES, plain)].find((own) => choices.includes(own));
}

export const asksForAll = (action: Action, word: string): boolean =>
  action.name.endsWith(' list') && UNFILTERED.has(word);

/** A reason or a note may be an argument too. In an edit, one would not say which field it is for. */
const EXPLAINING = ['why', 'reason', 'note', 'goal', 'did'];

/** The parameters that bare arguments fill, in their order. */
export function placesOf(action: Action): Parameter[] {
  const parameters = acceptedBy(action);
  const flagsFor = (keys: readonly string[]): Parameter[] =>
    keys.flatMap((key) => parameters.filter((other) => other.key === key && !other.positional));
  const explains = action.effect === 'record' && !action.name.endsWith(' edit');
  const more = action.aliases?.arguments
    ? flagsFor(action.aliases.arguments)
    : explains
      ? flagsFor(EXPLAINING).slice(0, 1)
      : [];
  return [...parameters.filter(({ positional }) => positional), ...more];
}

/** Whether its first argument is a record's id, of which several may be given. */
export function takesIds(action: Action): boolean {
  const [first, second] = placesOf(action);
  return first?.key === 'id' && first.required && second?.type !== 'number' && !action.name.startsWith('session ');
}

export const takesSeveral = (action: Action): boolean => takesIds(action) || action.aliases?.several !== undefined;

function withOwnChoices(action: Action, input: Input): Input {
  const parameters = acceptedBy(action);
  const entries = Object.entries(input).flatMap(([key, value]): [string, unknown][] => {
    const parameter = parameters.find((other) => other.key === key);
    if (typeof value !== 'string' || !parameter?.choices) return [[key, value]];
    return asksForAll(action, value) ? [] : [[key, choiceFor(parameter, value) ?? value]];
  });
  return Object.fromEntries(entries);
}

/** `--error` stands beside `--why`, or for it where there is none. */
function withStandIns(action: Action, input: Input): Input {
  const missing = acceptedBy(action).filter(({ key, required }) => required && !(key in input));
  const entries = Object.entries(input).map(([key, value]): [string, unknown] => {
    const meanings = action.aliases?.unlisted?.includes(key) ? meaningsOf(KEYS, key) : [];
    const own = missing.find((other) => meanings.includes(other.key));
    return own ? [own.key, Array.isArray(value) ? value.join(', ') : value] : [key, value];
  });
  return Object.fromEntries(entries);
}

/** The input of each call: one, unless several ids or titles are given. */
export function callsOf(action: Action, given: Input): Input[] {
  const input = withOwnChoices(action, withStandIns(action, given));
  const key = action.positional?.[0] ?? '';
  const values = input[key];
  if (!Array.isArray(values) || values.length === 0 || !takesSeveral(action)) return [input];
  return action.aliases?.several?.(values.map(String), input) ?? values.map((id) => ({ ...input, [key]: String(id) }));
}
