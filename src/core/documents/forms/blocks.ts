import { readInline } from '../../markdown/inline';
import type { Item } from '../../markdown/outline';
import { doubtAt, perPage, type LineProblem, type Page } from '../../markdown/page';
import type { Dialect } from '../dialect';
import { fieldValues } from '../fields';
import { ownStatus, type Block } from '../status/edits';
import { addBlock, changeBlock, fitBlock } from './blockEdits';
import {
  fieldsOfBlock,
  idOfBlock,
  readBlocks,
  unknownStatus,
  unsaidStatuses,
  type BlockKind,
  type StatusEntry,
} from './blockKind';

export interface BlockForm<S extends string> {
  readonly name: string;
  /** The records' lines, none inside another. */
  select(page: Page): readonly Item[];
  score(blocks: readonly Block<S>[], page: Page): number;
  /** Why the reading may be wrong, where little but the layout speaks for it. */
  doubt?(page: Page, blocks: readonly Block<S>[]): string | undefined;
}

/** Headings, bold lines and bullets differ only in how their records are found. */
export function blockDialect<E extends StatusEntry, S extends string>(
  kind: BlockKind<E, S>,
  form: BlockForm<S>,
): Dialect<E> {
  const blocksOf = perPage((page: Page) => readBlocks(page, form.select(page), kind));
  return {
    name: form.name,
    detect: (page) => form.score(blocksOf(page), page),
    read(page) {
      const blocks = blocksOf(page);
      const unsaid = unsaidStatuses(page, blocks, kind);
      const doubt = blocks[0] && form.doubt?.(page, blocks);
      const problems: LineProblem[] = blocks[0] && doubt ? [doubtAt(blocks[0].first, doubt)] : [];
      const entries = blocks.map((block) => {
        const entry = entryOf(page, block, unsaid, kind);
        if (block.field && !ownStatus(block)) problems.push(unknownStatus(block.field.line, block.field.source, entry));
        return entry;
      });
      return { entries, problems };
    },
    fit: (page, draft) => fitBlock(page, blocksOf(page), draft),
    add: (page, draft, language) => addBlock({ page, blocks: blocksOf(page), kind, language }, draft),
    change: (page, entry, patch, language) =>
      changeBlock({ page, blocks: blocksOf(page), kind, language }, entry, patch),
  };
}

function entryOf<E extends StatusEntry, S extends string>(
  page: Page,
  block: Block<S>,
  unsaid: (block: Block<S>) => string,
  kind: BlockKind<E, S>,
): E {
  const { first, last, headline, field } = block;
  const id = idOfBlock(block);
  const entry = {
    ...(id !== undefined && { id }),
    title: readInline(
      [
        first.content.slice(headline.title.start, headline.title.end) + headline.tags,
        ...block.wrapped.map((line) => line.content),
      ].join(' '),
    ),
    status: ownStatus(block)?.status ?? (field ? kind.unreadable : headline.struck ? kind.struck : unsaid(block)),
    ...fieldValues(page, kind.fields, fieldsOfBlock(page, kind.fields, block)),
    line: first.index + 1,
    lastLine: last.index + 1,
  };
  return kind.complete(entry as unknown as E, block, page);
}
