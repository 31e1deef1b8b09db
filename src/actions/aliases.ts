import type { Action } from './action';
import { acceptedBy, type Parameter } from './parameters';

type Input = Readonly<Record<string, unknown>>;

const tableOf = (rows: Readonly<Record<string, string>>): [string, string[]][] =>
  Object.entries(rows).map(([name, others]) => [name, others.split(' ')]);

/** These hold for every action that has the verb or the key. */
const VERBS = tableOf({
  add: 'create new record log',
  new: 'create add',
  list: 'ls all',
  show: 'get view info',
  edit: 'update set modify change',
  set: 'edit update',
  remove: 'delete rm del',
});
const KEYS = tableOf({
  title: 'name text summary',
  text: 'title message m',
  body: 'description desc details note message d m',
  why: 'reason because rationale cause error description note message m',
  reason: 'why because note message comment by m',
  note: 'message comment summary reason why text result m',
  instead: 'fix alternative workaround solution',
  path: 'file glob',
  command: 'cmd',
  criterion: 'criteria acceptance acceptanceCriteria ac doneWhen',
  after: 'depends dependsOn dep blockedBy',
  supersedes: 'replaces',
  alternatives: 'alternative',
  status: 'state',
});
const NOUNS = new Map([
  ['task', 'ticket'],
  ['ref', 'reference'],
  ['lesson', 'memory'],
  ['memories', 'memory'],
]);

export const namesOf = (action: Pick<Action, 'name' | 'aliases'>): string[] => [
  action.name,
  ...(action.aliases?.names ?? []),
];

/** `ticket` for `tickets` or `task`. */
export function nounFor(actions: readonly Action[], word: string): string | undefined {
  const singular = word.replace(/s$/, '');
  const hasVerbs = (noun: string | undefined): boolean => actions.some(({ name }) => name.startsWith(`${noun ?? ''} `));
  if (actions.some(({ name }) => name === word)) return word;
  return [word, singular, NOUNS.get(word), NOUNS.get(singular)].find(hasVerbs);
}

/** The action of that name, or of which it is another name. */
export function actionFor(actions: readonly Action[], name: string): Action | undefined {
  const [noun = '', verb = ''] = name.split(' ');
  const usual = VERBS.flatMap(([own, others]) => (others.includes(verb) ? `${noun} ${own}` : []));
  return (
    actions.find((action) => action.name === name) ??
    actions.find((action) => namesOf(action).includes(name)) ??
    actions.find((action) => usual.includes(action.name))
  );
}

/** The parameter with that key, or of which it is another name, a plural or a singular. */
export function parameterFor(action: Action, given: string): Parameter | undefined {
  const parameters = acceptedBy(action);
  const keys = [given, given.replace(/s$/, ''), `${given}s`].flatMap((word) => [
    word,
    action.aliases?.keys?.[word],
    ...KEYS.flatMap(([own, others]) => (others.includes(word) ? own : [])),
  ]);
  return keys.flatMap((key) => parameters.filter((parameter) => parameter.key === key))[0];
}

/** The parameters that bare arguments fill, in their order. */
export function placesOf(action: Action): Parameter[] {
  const parameters = acceptedBy(action);
  const more = (action.aliases?.arguments ?? []).flatMap((key) => parameters.filter((other) => other.key === key));
  return [...parameters.filter(({ positional }) => positional), ...more];
}

/** Whether its first argument is a record's id, of which several may be given. */
export function takesIds(action: Action): boolean {
  const [first, second] = placesOf(action);
  return first?.key === 'id' && first.required && second?.type !== 'number' && !action.name.startsWith('session ');
}

export const takesSeveral = (action: Action): boolean => takesIds(action) || action.aliases?.several !== undefined;

/** The input of each call: one, unless several ids or titles are given. */
export function callsOf(action: Action, input: Input): Input[] {
  const key = action.positional?.[0] ?? '';
  const values = input[key];
  if (!Array.isArray(values) || values.length === 0 || !takesSeveral(action)) return [input];
  return action.aliases?.several?.(values.map(String), input) ?? values.map((id) => ({ ...input, [key]: String(id) }));
}
