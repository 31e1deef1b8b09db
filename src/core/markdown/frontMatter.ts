import { count, LIMITS } from '../limits';
import { Refusal } from '../refusal';
import { insertLines, removeLines, type Edit } from './edits';
import { lineAt, type Line, type LineProblem, type Page } from './page';
import { needsNoQuotes, readPlainYaml } from './plainYaml';
import { readYaml, yamlPairs, yamlValue } from './yaml';

export type FrontMatterValue = string | boolean | readonly string[];

export interface FrontMatter {
  /** Every scalar is text, as typed: `no`, `1.10` and dates are not retyped. */
  readonly data: Readonly<Record<string, unknown>>;
  readonly problems: readonly LineProblem[];
}

export function readFrontMatter(page: Page): FrontMatter {
  const close = closingLine(page);
  if (!close) return { data: {}, problems: [] };
  const broken = (line: number, message: string): FrontMatter => ({ data: {}, problems: [{ line, message }] });

  const language = lineAt(page, 1).text.slice(3).trim();
  if (language && !/^ya?ml$/i.test(language))
    return broken(1, `Front matter in "${language}" is not read. Write it in YAML, opened with a bare "---".`);
  if (close.start > LIMITS.frontMatterLength)
    return broken(1, `The front matter is over the limit of ${count(LIMITS.frontMatterLength)} characters.`);
  const source = page.lines.slice(1, close.index).map((line) => line.text);
  const plain = readPlainYaml(source);
  const read = plain ? { data: plain } : readYaml(source);
  if ('cause' in read)
    return broken(Math.min(read.line, close.index), `The front matter is not valid YAML: ${read.cause}.`);
  if (typeof read.data !== 'object' || Array.isArray(read.data))
    return broken(2, 'The front matter is not a list of "key: value" lines.');
  return { data: read.data as Record<string, unknown>, problems: [] };
}

export function textValue(value: unknown): string | undefined {
  return typeof value === 'string' && value.trim() ? value.trim().normalize('NFC') : undefined;
}

export function listValue(value: unknown): string[] {
  return (Array.isArray(value) ? value : [value]).flatMap((entry) => textValue(entry) ?? []);
}

/** The line that holds a top-level key, for a problem to point at. */
export function lineOfKey(page: Page, key: string): number {
  return (page.lines.find((line) => line.kind === 'frontMatter' && line.text.startsWith(`${key}:`))?.index ?? 0) + 1;
}

export function frontMatterLines(values: Readonly<Record<string, FrontMatterValue | undefined>>): string[] {
  const lines = entryLines(values);
  return lines.length ? ['---', ...lines, '---'] : [];
}

/** Splices single values. `undefined`, `false` and empty values remove their key. */
export function setFrontMatter(page: Page, values: Readonly<Record<string, FrontMatterValue | undefined>>): Edit[] {
  const close = closingLine(page);
  if (!close) return [insertLines(page, undefined, frontMatterLines(values))];
  const [problem] = readFrontMatter(page).problems;
  if (problem)
    throw new Refusal('unsafe-edit', `Line ${problem.line}: ${problem.message}`, 'Mend it by hand, then try again.');

  const offset = lineAt(page, 1).next;
  const pairs = yamlPairs(page.text.slice(offset, close.start));
  const lineHolding = (position: number): Line => page.lines.find((line) => position < line.next) ?? close;
  const added: Record<string, FrontMatterValue | undefined> = {};
  const edits: Edit[] = [];
  for (const [key, value] of Object.entries(values)) {
    const pair = pairs.find((candidate) => candidate.key === key);
    if (!pair) {
      added[key] = value;
      continue;
    }
    const afterKey = offset + pair.keyEnd;
    const afterColon = page.text.indexOf(':', afterKey) + 1;
    const valueStart = offset + pair.valueStart;
    const end = Math.max(afterColon, offset + page.text.slice(offset, offset + pair.valueEnd).trimEnd().length);
    if (isEmpty(value)) edits.push(removeLines(page, lineHolding(afterKey), lineHolding(end - 1)));
    else if (valueStart < end && valueStart < lineHolding(afterKey).end)
      edits.push({ start: valueStart, end, text: yamlValue(value) });
    else edits.push({ start: afterColon, end: valueStart < end ? end : afterColon, text: ` ${yamlValue(value)}` });
  }
  const text = entryLines(added)
    .map((line) => line + page.eol)
    .join('');
  const left = close.start - offset - edits.reduce((sum, edit) => sum + edit.end - edit.start - edit.text.length, 0);
  if (left === 0 && !text && edits.length > 0) return [{ start: 0, end: close.next, text: '' }];
  return [...edits, { start: close.start, end: close.start, text }];
}

function closingLine(page: Page): Line | undefined {
  let close: Line | undefined;
  for (const line of page.lines) {
    if (line.kind !== 'frontMatter') break;
    close = line;
  }
  return close;
}

const isEmpty = (value: FrontMatterValue | undefined): value is undefined =>
  !value || (value !== true && value.length === 0);

function entryLines(values: Readonly<Record<string, FrontMatterValue | undefined>>): string[] {
  return Object.entries(values).flatMap(([key, value]) =>
    isEmpty(value) ? [] : [`${key}: ${typeof value === 'string' && needsNoQuotes(value) ? value : yamlValue(value)}`],
  );
}
