import { codeSpan, writeInline } from '../../markdown/inline';
import { lineAt, type Line, type Page } from '../../markdown/page';
import { escapePipes, unescapePipes } from '../../markdown/table';
import type { Dialect, DialectReading, Draft, Entry } from '../dialect';
import { labelOf, readValue, type FieldTable, type FieldValue } from '../fields';
import type { RecordTable } from '../forms/tableColumns';
import { onView, readWith, viewOf } from './view';

// A tool's table has two or three columns, and we add none. So a value that has no column, such as the text that a
// guard looks for, follows the row's last cell: `| Use steel | It keeps its shape<br>Avoid: `tin` |`.

type Values = Readonly<Record<string, FieldValue | undefined>>;

const BREAK = '<br>';

/** The values that end a row, and the offsets in its content between which they stand. */
function spillOf(page: Page, line: Line, fields: FieldTable<string>): { start: number; end: number; values: Values } {
  const end = line.content.replace(/ ?(?<!\\)\|$/, '').length;
  const values: Record<string, FieldValue> = {};
  let start = end;
  for (let at = line.content.lastIndexOf(BREAK, start - 1); at > 0; at = line.content.lastIndexOf(BREAK, start - 1)) {
    const source = line.content.slice(at + BREAK.length, start);
    const label = /(?<!\\)\|/.test(source) ? undefined : labelOf({ ...line, content: unescapePipes(source).trim() });
    const key = label && fields.keyOf(label.text);
    const shape = key && fields.specs[key]?.shape;
    if (!label || !key || !shape) break;
    values[key] = readValue(page, { key, label, first: line, last: line }, shape);
    start = at;
  }
  return { start, end, values };
}

function spillSource(values: Values, { specs }: FieldTable<string>): string {
  const parts = Object.entries(specs).flatMap(([key, { en, shape }]) => {
    const value = values[key];
    if (!value || (value !== true && value.length === 0)) return [];
    const sources = value === true ? ['yes'] : [value].flat().map(shape === 'code' ? codeSpan : writeInline);
    return `${BREAK}${en}: ${sources.join(', ').replaceAll('\n', ' ')}`;
  });
  return escapePipes(parts.join(''));
}

export function readSpillingTable<E extends Entry>(
  page: Page,
  dialect: Dialect<E>,
  tablesOf: (page: Page) => readonly RecordTable[],
  fields: FieldTable<string>,
): DialectReading<E> {
  const view = viewOf(page, (line) => {
    const { start, end } = spillOf(page, line, fields);
    // Spaces keep the offsets of the rest.
    return { ...line, content: line.content.slice(0, start).padEnd(end) + line.content.slice(end) };
  });
  const reading = onView(view, (shown) => readWith(dialect, shown));
  const tables = tablesOf(view);
  const split = (values: object, table: RecordTable | undefined): [object, Values] => {
    const spills = ([key]: [string, unknown]): boolean => key in fields.specs && !(key in (table?.columns ?? {}));
    const given = Object.entries(values).filter(([, value]) => value !== undefined);
    return [Object.fromEntries(given.filter((pair) => !spills(pair))), Object.fromEntries(given.filter(spills))];
  };
  return {
    ...reading,
    entries: reading.entries.map((entry) => ({ ...entry, ...spillOf(page, lineAt(page, entry.line), fields).values })),
    dialect: {
      ...reading.dialect,
      // Who ruled a decision must not be lost. The time may be.
      fit: (whole, draft) => ({ ...reading.dialect.fit?.(whole, draft), ...only(draft, 'by') }) as Draft<E>,
      add(whole, draft, language) {
        const [inColumns, spilled] = split(draft, tables.at(-1));
        return reading.dialect.add(whole, inColumns as Draft<E>, language).map((edit) => ({
          ...edit,
          text: edit.text.replace(/(?: \|)?$/, (end) => spillSource(spilled, fields) + end),
        }));
      },
      change(whole, entry, patch, language) {
        const line = lineAt(page, entry.line);
        const [inColumns, spilled] = split(
          patch,
          tables.findLast(({ header }) => header.line.index < line.index),
        );
        const edits = reading.dialect.change(whole, entry, inColumns, language);
        if (Object.keys(spilled).length === 0) return edits;
        const { start, end, values } = spillOf(page, line, fields);
        const text = spillSource({ ...values, ...spilled }, fields);
        return [...edits, { start: line.contentStart + start, end: line.contentStart + end, text }];
      },
    },
  };
}

const only = (values: object, key: string): object =>
  Object.fromEntries(Object.entries(values).filter(([name]) => name === key));
