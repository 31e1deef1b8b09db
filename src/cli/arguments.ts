import { ACTIONS } from '../actions';
import type { Action } from '../actions/action';
import { parametersOf, type Parameter } from '../actions/parameters';
import { closestWord } from '../core/closestWord';
import { Refusal } from '../core/refusal';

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
const FLAG = /^(--[a-z][a-z-]*|-[Ch])(?:=(.*))?$/s;

const beginsName = (words: string): boolean => ACTIONS.some(({ name }) => `${name} `.startsWith(`${words} `));

export function parseCommandLine(argv: readonly string[]): CommandLine {
  const values: Record<string, unknown> = {};
  const words: string[] = [];
  const faults: string[] = [];
  const queue = [...argv];
  let name = '';
  const actionOf = (): Action | undefined => ACTIONS.find((action) => action.name === name);

  for (let word = queue.shift(); word !== undefined; word = queue.shift()) {
    const [, flag, inline] = FLAG.exec(word) ?? [];
    if (word === '--') words.push(...queue.splice(0));
    else if (flag) faults.push(...readFlag(flag, () => inline ?? queue.shift(), inline, actionOf(), values));
    else if (word === 'help' && !name && !values['--help']) values['--help'] = true;
    else if (word !== '' && words.length === 0 && beginsName(`${name} ${word}`.trim())) name = `${name} ${word}`.trim();
    else words.push(word);
  }

  const action = actionOf();
  const { '-C': folder, '--session': session, '--json': json, '--help': help, '-h': h, ...rest } = values;
  const { '--version': version, ...input } = rest;
  const extra = action ? placeWords(action, words, input) : unknownCommand(name, words);
  return {
    name,
    action,
    input,
    folder: folder as string | undefined,
    session: session as string | undefined,
    json: json === true,
    help: help === true || h === true,
    version: version === true,
    fault: action ? (faults[0] ?? extra) : (extra ?? faults[0]),
  };
}

function readFlag(
  flag: string,
  takeValue: () => string | undefined,
  inline: string | undefined,
  action: Action | undefined,
  values: Record<string, unknown>,
): string[] {
  const known = [...COMMON, ...(action ? parametersOf(action).filter(({ positional }) => !positional) : [])];
  const negated = known.find((other) => other.type === 'switch' && `--no-${other.flag.slice(2)}` === flag);
  const parameter = known.find((other) => other.flag === flag) ?? negated;
  if (!parameter) {
    const near = closestWord(
      flag,
      known.map((other) => other.flag),
    );
    return [`There is no flag ${flag}.${near ? ` Closest: ${near}.` : ''}`];
  }
  if (parameter.type === 'switch') {
    values[parameter.key] = parameter.flag === flag;
    return inline === undefined ? [] : [`${flag} takes no value.`];
  }
  const value = takeValue();
  // A value may start with a dash, but one that is a flag of this command shows that the real value was forgotten.
  if (value === undefined || (inline === undefined && known.some((other) => other.flag === value)))
    return [`${flag} needs a value.`];
  if (parameter.type !== 'list' && parameter.key in values) return [`${flag} is given twice.`];
  assign(parameter, value, values);
  return [];
}

function assign({ key, type }: Pick<Parameter, 'key' | 'type'>, value: string, values: Record<string, unknown>): void {
  if (type === 'list') values[key] = [...((values[key] as string[] | undefined) ?? []), value];
  else values[key] = type === 'number' && /^\d+$/.test(value) ? Number(value) : value;
}

function placeWords(action: Action, words: readonly string[], input: Record<string, unknown>): string | undefined {
  const places = parametersOf(action).filter(({ positional }) => positional);
  const last = places.at(-1);
  for (const [index, word] of words.entries()) {
    const place = places[index] ?? (last?.type === 'list' ? last : undefined);
    if (!place)
      return `"${word}" is one argument too many. Quote text that has spaces, and repeat a flag for each value.`;
    assign(place, word, input);
  }
  return undefined;
}

function unknownCommand(name: string, [word]: readonly string[]): string | undefined {
  if (word === undefined) return undefined;
  const typed = `${name} ${word}`.trim();
  const depth = typed.split(' ').length;
  const near = closestWord(
    typed,
    ACTIONS.map((action) => action.name.split(' ').slice(0, depth).join(' ')),
  );
  return `There is no command "${typed}".${near ? ` Closest: ${near}.` : ''}`;
}

export const usageFault = (name: string, message: string): Refusal =>
  new Refusal('usage', message, `Run "${['carryover', name, '--help'].filter(Boolean).join(' ')}".`);
