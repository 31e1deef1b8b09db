import * as v from 'valibot';
import { oneLine } from '../core/text';

const EMPTY = 'must not be empty';

const described = <Schema extends v.GenericSchema>(schema: Schema, placeholder: string, description: string) =>
  v.pipe(schema, v.title(placeholder), v.description(description));

const cleanLine = v.pipe(v.string(), v.transform(oneLine));

/** One line that must be given. A newline in it becomes a space. */
export const line = (placeholder: string, description: string) =>
  described(v.pipe(cleanLine, v.nonEmpty(EMPTY)), placeholder, description);

/** One line that may be left out. In an edit, an empty one removes the field. */
export const optionalLine = (placeholder: string, description: string) =>
  v.optional(described(cleanLine, placeholder, description));

/** Text that keeps its lines. */
export const prose = (description: string) =>
  v.optional(
    described(
      v.pipe(
        v.string(),
        v.transform((text) =>
          text
            .normalize('NFC')
            .replace(/\r\n?/g, '\n')
            .replace(/(?![\n\t])\p{Cc}/gu, ' ')
            .trim(),
        ),
      ),
      'TEXT',
      description,
    ),
  );

const cleanList = v.pipe(
  v.array(cleanLine),
  v.transform((lines) => [...new Set(lines.filter(Boolean))]),
);

/** A repeatable flag. In an edit it replaces the list, and one empty value clears it. */
export const list = (placeholder: string, description: string) =>
  v.optional(described(cleanList, placeholder, description));

export const requiredList = (placeholder: string, description: string) =>
  described(v.pipe(cleanList, v.nonEmpty(EMPTY)), placeholder, description);

export const toggle = (description: string) => v.optional(v.pipe(v.boolean(), v.description(description)));

export const choice = <const Options extends readonly string[]>(options: Options, description: string) =>
  v.pipe(v.picklist(options, `must be one of: ${options.join(', ')}`), v.description(description));

export function wholeNumber(description: string, min: number, max = Infinity) {
  const fault = `must be a whole number ${max === Infinity ? `of at least ${min}` : `from ${min} to ${max}`}`;
  const number = v.pipe(v.number(fault), v.integer(fault), v.minValue(min, fault), v.maxValue(max, fault));
  return described(number, 'N', description);
}

export const recordId = (noun: string) => line('ID', `The ${noun}'s id.`);

/** Checked by the store, which can say why an id is refused. */
export const sessionId = (description: string) => described(v.string(), 'ID', description);
