import { ACTIONS } from '../actions';
import type { Action } from '../actions/action';
import {
  actionFor,
  asksForAll,
  choiceFor,
  nounFor,
  parameterFor,
  placesOf,
  takesIds,
  takesSeveral,
} from '../actions/aliases';
import { PRIORITY } from '../actions/guesses';
import { acceptedBy, keyOfFlag, parametersOf, type Parameter } from '../actions/parameters';
import { closestWord } from '../core/closestWord';
import { OWN_ID, respelled } from './respell';
import { unknownCommand } from './usage';

// Not `util.parseArgs`: it takes a title such as "-rf is ignored" for flags, and refuses such a value after a flag.

export interface CommandLine {
  /** The words that name the command, as far as they name one. */
  readonly name: string;
  readonly action: Action | undefined;
  readonly input: Record<string, unknown>;
  readonly folder?: string | undefined;
  readonly session?: string | undefined;
  readonly json: boolean;
  readonly help: boolean;
  /** `help --all` */
  readonly all: boolean;
  readonly version: boolean;
  /** Thrown later, so that it too can be printed as JSON. */
  readonly fault?: string | undefined;
}

const common = (flag: string, type: Parameter['type']): Pick<Parameter, 'key' | 'flag' | 'type'> => ({
  key: flag,
  flag,
  type,
});
const COMMON = [
  common('-C', 'text'),
  common('--session', 'text'),
  ...['--json', '--help', '-h', '--version'].map((flag) => common(flag, 'switch')),
];
const FLAG = /^(--[a-z][a-z_-]*|-[Ch])(?:=(.*))?$/s;
const SHORT_FLAG = /^(-[a-z])$/;
const ID = /^(?:([A-Za-z]+)[-_]?\d[\d.]*|([a-z])\.[0-9a-z]{6}|#?\d{1,3}(?:\.\d+)*)$/;

type Values = Record<string, unknown>;
type Flag = Pick<Parameter, 'key' | 'flag' | 'type'> & Partial<Parameter>;

/** The command's name with one more word, if that goes on naming one. */
function nameWith(name: string, word: string): string | undefined {
  if (name === '') return nounFor(ACTIONS, word);
  return name.includes(' ') || word === '' ? undefined : actionFor(ACTIONS, `${name} ${word}`)?.name;
}

export function parseCommandLine(argv: readonly string[]): CommandLine {
  const values: Values = {};
  const words: string[] = [];
  const faults: string[] = [];
  const queue = respelled(argv);
  let [name, isPlural] = ['', false];
  // `carryover tickets` lists them.
  const actionOf = (): Action | undefined =>
    ACTIONS.find((action) => action.name === name) ?? (isPlural ? actionFor(ACTIONS, `${name} list`) : undefined);

  for (let word = queue.shift(); word !== undefined; word = queue.shift()) {
    // With no value after it, the first argument is a title such as "-r".
    const mayBeShort = words.length > 0 || /^[^-]/.test(queue[0] ?? '');
    const [, flag, inline] = FLAG.exec(word) ?? (mayBeShort ? SHORT_FLAG.exec(word) : undefined) ?? [];
    const longer: string | undefined = words.length === 0 && !flag ? nameWith(name, word) : undefined;
    const passedOn = word === '--' ? actionOf()?.passedOn : undefined;
    if (passedOn) values[passedOn] = queue.splice(0);
    else if (word === '--') words.push(...queue.splice(0));
    else if (flag === '--all' && !name) values[flag] = true;
    else if (flag)
      faults.push(...readFlag({ flag, inline, queue, followsArgument: words.length > 0 }, actionOf(), values));
    else if (word === 'help' && !name && !values['--help']) values['--help'] = true;
    else if (longer) [name, isPlural] = [longer, name === '' && word !== longer && word.endsWith('s')];
    else words.push(word);
  }

  const action = isPlural && words.length > 0 ? undefined : actionOf();
  const { '-C': folder, '--session': session, '--json': json, '--help': help, '-h': h, ...rest } = values;
  const { '--version': version, '--all': all, ...input } = rest;
  const extra = action ? placeWords(action, words, input) : unknownCommand(name, words);
  if (all && name) faults.push('--all must come after the command.');
  return {
    name: action?.name ?? name,
    action,
    input,
    folder: folder as string | undefined,
    session: session as string | undefined,
    json: json === true,
    help: help === true || h === true,
    all: all === true,
    version: version === true,
    fault: action ? (faults[0] ?? extra) : (extra ?? faults[0]),
  };
}

interface GivenFlag {
  readonly flag: string;
  /** What follows its `=`. */
  readonly inline: string | undefined;
  /** The words after it, from which it takes its value. */
  readonly queue: string[];
  readonly followsArgument: boolean;
}

function readFlag(
  { flag, inline, queue, followsArgument }: GivenFlag,
  action: Action | undefined,
  values: Values,
): string[] {
  const known: Flag[] = [...COMMON, ...(action ? parametersOf(action).filter(({ positional }) => !positional) : [])];
  const negated = known.find((other) => other.type === 'switch' && `--no-${other.flag.slice(2)}` === flag);
  const key = flag === '-p' && PRIORITY.test(queue[0] ?? '') ? 'priority' : keyOfFlag(flag);
  const parameter = known.find((other) => other.flag === flag) ?? negated ?? (action && parameterFor(action, key));
  if (!parameter && action && inline === undefined && readAsChoice(flag.slice(2), action, values)) return [];
  if (!parameter) {
    const near = closestWord(
      flag,
      known.map((other) => other.flag),
    );
    return [`There is no flag ${flag}.${near ? ` Closest: ${near}.` : ''}`];
  }
  if (parameter.type === 'switch') {
    values[parameter.key] = parameter !== negated;
    return inline === undefined ? [] : [`${flag} takes no value.`];
  }
  const value = inline ?? queue.shift();
  // A value may start with a dash, but one that is a flag of this command shows that the real value was forgotten.
  if (value === undefined || (inline === undefined && known.some((other) => other.flag === value)))
    return [`${flag} needs a value.`];
  if (parameter.type !== 'list' && parameter.key in values) return [`${flag} is given twice.`];
  assign(parameter, value, values);
  // As in `--path src test`. Text with spaces would be cut into words, so only globs and ids run on.
  const runsOn = followsArgument && parameter.type === 'list' && /^(?:GLOB|ID)$/.test(parameter.placeholder ?? '');
  while (runsOn && /^[^-\s]\S*$/.test(queue[0] ?? '')) assign(parameter, queue.shift() ?? '', values);
  return [];
}

/** As in `ticket list --blocked`. */
function readAsChoice(word: string, action: Action, values: Values): boolean {
  if (asksForAll(action, word)) return true;
  const parameter = acceptedBy(action).find((other) => !(other.key in values) && choiceFor(other, word));
  if (parameter) values[parameter.key] = choiceFor(parameter, word);
  return parameter !== undefined;
}

function assign({ key, type, placeholder }: Flag, value: string, values: Values): void {
  const items = placeholder === 'ID' ? idsIn(value) : placeholder === 'GLOB' ? globsIn(value) : [value];
  if (type === 'list') values[key] = [...((values[key] as string[] | undefined) ?? []), ...items];
  else values[key] = type === 'number' && /^\d+$/.test(value) ? Number(value) : value;
}

/** `T-3,T-4` is two. */
function idsIn(word: string): string[] {
  const parts = word.split(/,\s*/).filter(Boolean);
  return parts.length > 0 && parts.every((part) => ID.test(part)) ? parts : [word];
}

/** `src/a.js,test/**` is two, and `src/{a,b}.js` is one. */
function globsIn(word: string): string[] {
  const parts = word.split(/, ?/);
  return parts.every((part) => /^[^\s{}]*[./*][^\s{}]*$/.test(part)) ? parts : [word];
}

/** How many of the arguments are values of the first parameter: the ids of `done T-3 T-4 "Both merged"`. */
function leadingCount(action: Action, words: readonly string[], input: Values): number {
  if (!takesIds(action)) return takesSeveral(action) && words.some((word) => /\s/.test(word)) ? words.length : 1;
  const familyOf = (word = ''): string | undefined => ID.exec(word)?.slice(1).join('').toUpperCase();
  const family = familyOf(idsIn(words[0] ?? '')[0]);
  const end = words.findIndex((word, at) => {
    const own = familyOf(idsIn(word)[0]);
    return at > 0 && (own === undefined || (own !== '' && family !== '' && own !== family));
  });
  // In `block T-3 T-4`, the second is the reason.
  const owed = placesOf(action).filter(({ key, required }, at) => at > 0 && required && !(key in input)).length;
  return Math.max(1, Math.min(end < 0 ? words.length : end, words.length - owed));
}

function placeWords(action: Action, words: readonly string[], input: Values): string | undefined {
  // One that was given as a flag leaves its place to the next.
  const places = placesOf(action).filter(({ key, type }) => type === 'list' || !(key in input));
  const [first, last] = [places[0], places.at(-1)];
  if (first?.key === 'title' && words.length > 1 && OWN_ID.test(words[0] ?? ''))
    return `"${words[0] ?? ''}" is no title. A new record is given its id.`;
  // A search needs no quotes.
  let rest = action.effect === 'read' && first?.key === 'text' && words.length > 1 ? [words.join(' ')] : words;
  if (first && first.key === action.positional?.[0] && takesSeveral(action) && words.length > 0) {
    const count = leadingCount(action, words, input);
    const leading = words.slice(0, count).flatMap((word) => (takesIds(action) ? idsIn(word) : word));
    input[first.key] = leading.length === 1 ? leading[0] : leading;
    rest = words.slice(count);
    places.shift();
  }
  for (const [index, word] of rest.entries()) {
    const place = places[index] ?? (last?.type === 'list' && last.positional ? last : undefined);
    // A sentence that lost its quotes must not be spread over the fields that only a guess would fill.
    if (
      !place ||
      (!place.positional && !takesIds(action) && words.length > 1 && !words.some((other) => /\s/.test(other)))
    )
      return `"${word}" is one argument too many. Quote text that has spaces, and repeat a flag for each value.`;
    assign(place, word, input);
  }
  return undefined;
}
