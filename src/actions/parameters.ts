import * as v from 'valibot';
import type { Action } from './action';

/** One key of an action's input, as a command line or a help page needs it. */
export interface Parameter {
  readonly key: string;
  readonly flag: string;
  readonly type: 'text' | 'list' | 'number' | 'switch';
  /** What stands for its value: `GLOB`, `user|agent`. */
  readonly placeholder: string;
  /** The words that it takes, if it takes only a few. */
  readonly choices: readonly string[] | undefined;
  readonly description: string;
  readonly required: boolean;
  readonly positional: boolean;
}

type Schema = v.GenericSchema & { readonly wrapped?: Schema; readonly options?: readonly string[] };

const TYPES: Readonly<Partial<Record<string, Parameter['type']>>> = {
  array: 'list',
  number: 'number',
  boolean: 'switch',
};

const flagOf = (key: string): string => `--${key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;

export const keyOfFlag = (flag: string): string =>
  flag.replace(/^-+/, '').replace(/[-_]([a-z])/g, (_, letter: string) => letter.toUpperCase());

/** Those that help pages and schemas show. */
export const parametersOf = (action: Action): Parameter[] =>
  acceptedBy(action).filter(({ key }) => !action.aliases?.unlisted?.includes(key));

/** Positional ones first, in their order. */
export function acceptedBy({ input, positional = [], passedOn }: Action): Parameter[] {
  return [...new Set([...positional, ...Object.keys(input.entries)])].map((key) => {
    const outer = input.entries[key] as Schema;
    const schema = outer.wrapped ?? outer;
    return {
      key,
      flag: key === passedOn ? '--' : flagOf(key),
      type: TYPES[schema.type] ?? 'text',
      placeholder: v.getTitle(schema) ?? schema.options?.join('|') ?? key.toUpperCase(),
      choices: schema.options,
      description: v.getDescription(schema) ?? '',
      required: outer.wrapped === undefined,
      positional: positional.includes(key),
    };
  });
}

export function labelOf(action: Action, key: string): string {
  const parameter = parametersOf(action).find((candidate) => candidate.key === key);
  return parameter?.positional ? key.toUpperCase() : flagOf(key);
}

export function usageOf(action: Action): string {
  const words = parametersOf(action).map(({ flag, type, placeholder, required, positional }) => {
    const value = type === 'switch' ? '' : `${placeholder}${type === 'list' ? '…' : ''}`;
    const word = positional ? value : `${flag} ${value}`.trim();
    return required ? word : `[${word}]`;
  });
  return [action.name, ...words].join(' ');
}
