import { isDeepStrictEqual } from 'node:util';
import {
  createScanner,
  findNodeAtLocation,
  getNodeValue,
  parseTree,
  printParseErrorCode,
  type Node,
  type ParseError,
} from 'jsonc-parser';
import { applyEdits, type Edit } from '../../core/markdown/edits';
import { Refusal } from '../../core/refusal';

// The library's own `modify` reformats the neighbours of what it inserts, so edits are spliced here from its tree.

type Path = readonly (string | number)[];

const refusal = (file: string, text: string, offset: number, cause: string): Refusal =>
  new Refusal(
    'unreadable',
    `${file}, line ${text.slice(0, offset).split('\n').length}: ${cause}.`,
    'Nothing was changed. Mend it, then try again.',
  );

function treeOf(text: string, file: string): Node {
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true });
  const [fault] = errors;
  if (fault) throw refusal(file, text, fault.offset, `this is not valid JSON (${printParseErrorCode(fault.error)})`);
  if (tree?.type !== 'object') throw refusal(file, text, tree?.offset ?? 0, 'this is not a JSON object');
  return tree;
}

/** Through JSON, which gives its objects the usual prototype. */
const valueOf = (node: Node): unknown => JSON.parse(JSON.stringify(getNodeValue(node)));

export const parseSettings = (text: string, file: string): unknown => (text.trim() ? valueOf(treeOf(text, file)) : {});

export function elementsAt(text: string, file: string, path: Path): unknown[] {
  const list = text.trim() ? findNodeAtLocation(treeOf(text, file), [...path]) : undefined;
  return list?.type === 'array' ? (list.children?.map(valueOf) ?? []) : [];
}

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

/** The part of `to` that `from` lacks, under the keys that lead to it. */
export function additions(from: unknown, to: unknown): unknown {
  if (isDeepStrictEqual(from, to)) return undefined;
  if (Array.isArray(from) && Array.isArray(to))
    return to.filter((value) => !from.some((other) => isDeepStrictEqual(other, value)));
  if (!isObject(from) || !isObject(to)) return to;
  return Object.fromEntries(Object.entries(to).map(([key, value]) => [key, additions(from[key], value)]));
}

/** Puts the values that are missing at the end of the list at `path`, making it if need be. Every other byte stays. */
export function appendTo(source: string, file: string, path: Path, values: readonly unknown[]): string {
  const text = source.trim() ? source : '{}\n';
  const present = elementsAt(text, file, path);
  const missing = values.filter((value) => !present.some((other) => isDeepStrictEqual(other, value)));
  if (missing.length === 0) return source;

  let [node, depth] = [treeOf(text, file), 0];
  for (const key of path) {
    const child = findNodeAtLocation(node, [key]);
    if (!child) break;
    const expected = ++depth === path.length ? 'array' : 'object';
    if (child.type !== expected) throw refusal(file, text, child.offset, `"${key}" should be an ${expected}`);
    node = child;
  }
  const [key, ...below] = path.slice(depth);
  const unit = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const nested = below.reduceRight<unknown>((value, name) => ({ [name]: value }), missing);
  const members =
    key === undefined
      ? missing.map((value) => JSON.stringify(value, null, unit))
      : [`${JSON.stringify(key)}: ${JSON.stringify(nested, null, unit)}`];
  return checked(applyEdits(text, appendEdits(text, node, members, unit.repeat(depth), unit)), file);
}

/** Changes the value at `path`, if there is one. Every other byte stays. */
export function replaceAt(text: string, file: string, path: Path, value: string): string {
  const node = findNodeAtLocation(treeOf(text, file), [...path]);
  return node
    ? applyEdits(text, [{ start: node.offset, end: node.offset + node.length, text: JSON.stringify(value) }])
    : text;
}

function appendEdits(text: string, container: Node, members: string[], indent: string, unit: string): Edit[] {
  const eol = text.includes('\r\n') ? '\r\n' : '\n';
  const close = container.offset + container.length - 1;
  const block = `\n${members.join(',\n')}`.replaceAll('\n', eol + indent + unit);
  // After any comment that follows the last member, and before the space in front of the bracket.
  const at = text.slice(0, close).trimEnd().length;
  const ending = text.slice(at, close).includes('\n') ? '' : eol + indent;
  const last = container.children?.at(-1);
  const end = last ? last.offset + last.length : at;
  const comma = last && commaAfter(text, end) === undefined ? ',' : '';
  return [{ start: end, end: at, text: comma + text.slice(end, at) + block + ending }];
}

function commaAfter(text: string, offset: number): number | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(offset);
  scanner.scan();
  return text[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : undefined;
}

/** Takes the elements that `isOurs` picks out of the list at `path`, and with them any list or object left empty. */
export function removeFrom(source: string, file: string, path: Path, isOurs: (value: unknown) => boolean): string {
  let text = source;
  while (text.trim()) {
    const list = findNodeAtLocation(treeOf(text, file), [...path]);
    let member = list?.type === 'array' ? list.children?.findLast((child) => isOurs(valueOf(child))) : undefined;
    if (!member) break;
    // An only member goes with the property that holds its container.
    while (member.parent?.children?.length === 1 && member.parent.parent) member = member.parent.parent;
    text = checked(applyEdits(text, removalEdits(text, member)), file);
  }
  return text;
}

function removalEdits(text: string, member: Node): Edit[] {
  const siblings = member.parent?.children ?? [];
  const end = member.offset + member.length;
  const previous = siblings[siblings.indexOf(member) - 1];
  const comma = commaAfter(text, end) ?? (previous && commaAfter(text, previous.offset + previous.length));
  const before = text.slice(0, member.offset).trimEnd();
  // The line break after a `//` comment must stay, unless another follows.
  const endsInComment = /\/\/[^\n"]*$/.test(before.slice(-500)) && !/^,?[ \t]*\r?\n/.test(text.slice(end, end + 200));
  return [
    { start: endsInComment ? member.offset : before.length, end, text: '' },
    ...(comma === undefined ? [] : [{ start: comma, end: comma + 1, text: '' }]),
  ];
}

function checked(text: string, file: string): string {
  try {
    treeOf(text, file);
    return text;
  } catch {
    throw new Refusal('unsafe-edit', `${file} cannot be edited safely.`, 'Nothing was changed. Edit it by hand.');
  }
}
