import { insertBlock } from '../../markdown/edits';
import { lastFilledLine, type Section } from '../../markdown/outline';
import type { Page } from '../../markdown/page';
import type { Dialect, DialectReading, Entry } from '../dialect';
import { bulletSource, bulletStyle, fieldLines, type FieldValues } from '../fieldEdits';
import type { FieldTable } from '../fields';

/**
 * A section that has no record yet, and so no form to copy: its first is a bullet. `heading` is for a file that
 * lacks the section too.
 */
export function emptySection<E extends Entry>(
  page: Page,
  section: Section | undefined,
  heading: string,
  fields: FieldTable<string>,
): DialectReading<E> {
  const dialect: Dialect<E> = {
    name: 'plain list',
    detect: () => 0,
    read: () => ({ entries: [], recognised: true }),
    fit: (_page, draft) => ({ ...draft, id: undefined }),
    add(_page, draft, language) {
      const lines = [
        `- ${bulletSource(draft.title)}`,
        ...('status' in draft && draft.status === 'proposed' ? ['  - Status: Proposed'] : []),
        ...fieldLines(fields, draft as FieldValues<string>, bulletStyle(language, '  ')),
      ];
      const last = page.lines.findLast(({ kind }) => kind !== 'blank');
      return section
        ? [insertBlock(page, lastFilledLine(page, section.heading, section.ownEnd), lines)]
        : [insertBlock(page, last, [`## ${heading}`, '', ...lines])];
    },
    change: () => [],
  };
  return { ...dialect.read(page), dialect };
}
