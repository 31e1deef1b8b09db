import { readInline } from '../../markdown/inline';
import { within, type Item } from '../../markdown/outline';
import { problemAt, type Line, type LineProblem, type Page } from '../../markdown/page';
import { withWrapped } from '../../markdown/wrapping';
import type { Entry } from '../dialect';
import { findFields, labelOf, wrappedLines, type Field, type FieldTable } from '../fields';
import { cellId, idKey, leadingIds } from '../ids';
import type { Block } from '../status/edits';
import { findStatusField } from '../status/field';
import { readHeadline } from '../status/headline';
import { listedStatuses } from '../status/listed';
import type { StatusWords } from '../status/value';

export interface StatusEntry extends Entry {
  readonly status: string;
  readonly reason?: string;
  readonly date?: string;
}

/** What tickets, or decisions, have in common in every form that is a first line and some lines below it. */
export interface BlockKind<E extends StatusEntry, S extends string> {
  readonly idPrefix: string;
  readonly words: StatusWords<S>;
  readonly fields: FieldTable<string>;
  /** The status that a heading gives to what is below it, if that is all it says. */
  readonly stateOf: (heading: string) => S | undefined;
  /** The status of a record that gives none itself, standing at `line`. `marked`: others carry a mark in their title. */
  implied(page: Page, line: Line, marked: boolean): E['status'];
  /** The status of a title that is struck through, of a record that nothing gives one, and of words that we cannot read. */
  readonly struck: E['status'];
  readonly unsaid: E['status'];
  readonly unreadable: E['status'];
  /** Whether text right below a bullet is more of its title, and not its body. */
  readonly wraps?: boolean;
  complete(entry: E, block: Block<S>, page: Page): E;
}

export const unknownStatus = (line: Line, source: string, { status }: StatusEntry): LineProblem =>
  problemAt(line, `The status "${readInline(source).slice(0, 60)}" is not understood, so it is shown as ${status}.`);

export const anyMarked = (blocks: readonly Block<string>[]): boolean =>
  blocks.some(({ headline }) => headline.marks.length > 0);

export function readBlocks<S extends string>(
  page: Page,
  items: readonly Item[],
  { idPrefix, words, wraps }: Pick<BlockKind<StatusEntry, S>, 'idPrefix' | 'words' | 'wraps'>,
): Block<S>[] {
  const ids = leadingIds(
    items.map(({ first }) => first.content),
    idPrefix,
  );
  const hasMark = (content: string): boolean => readHeadline(content, undefined, words).marks[0]?.side === 'last';
  const whole = items.map(({ first, last }) => ({
    first: wraps || first.kind !== 'item' ? first : withWrapped(page, first, hasMark),
    last,
  }));
  return whole.map(({ first, last }, index) => ({
    first,
    last,
    wrapped: wraps && first.kind === 'item' ? wrappedLines(page, { first, last }) : [],
    headline: readHeadline(first.content, ids[index], words),
    idField: ids[index] ? undefined : idFieldOf(page, { first, last }),
    field: findStatusField(
      page,
      words,
      first.index + 1,
      last.index + 1,
      first.indent + (first.kind === 'item' ? 4 : 2),
    ),
  }));
}

const ID_LABEL = /^(?:(?:ticket|task|issue|decision|티켓|작업) )?id$/i;

function idFieldOf(page: Page, { first, last }: Item): Block<string>['idField'] {
  for (const line of page.lines.slice(first.index + 1, Math.min(last.index + 1, first.index + 8))) {
    const label = labelOf(line);
    const id = label && ID_LABEL.test(label.text) ? cellId(label.value) : undefined;
    if (id !== undefined) return { id, line, offset: line.contentStart + line.content.lastIndexOf(id) };
  }
  return undefined;
}

export const idOfBlock = ({ headline, idField }: Block<string>): string | undefined => headline.id?.id ?? idField?.id;

/** The status of each block where it gives none itself: its section's, else a summary's, else the file's default. */
export function unsaidStatuses<E extends StatusEntry, S extends string>(
  page: Page,
  blocks: readonly Block<S>[],
  kind: BlockKind<E, S>,
): (block: Block<S>) => string {
  const marked = anyMarked(blocks);
  let listed: Map<string, S> | undefined;
  return (block) => {
    const id = idOfBlock(block);
    if (id === undefined || kind.implied(page, block.first, false) !== kind.unsaid)
      return kind.implied(page, block.first, marked);
    listed ??= listedStatuses(page, kind.words, within(blocks));
    return listed.get(idKey(id)) ?? kind.implied(page, block.first, marked);
  };
}

export const fieldsOfBlock = (page: Page, table: FieldTable<string>, { first, last }: Item): Field<string>[] =>
  findFields(page, table, first.index + 1, last.index + 1);
