import { insertBlock, type Edit } from '../markdown/edits';
import { escapeAt, readInline, writeInline } from '../markdown/inline';
import { lastFilledLine, sectionAt, sectionsOf, type Section } from '../markdown/outline';
import { lineAt, type Line, type Page } from '../markdown/page';
import type { Dialect, Draft, Entry } from './dialect';
import { fieldLines, setFields, styleOf, type FieldStyle, type FieldValues } from './fieldEdits';
import { fieldValues, findFields, type Field, type FieldTable } from './fields';
import { closerOf, guardTitleStart, leadingId, leadingIds, titleEndOf } from './ids';
import type { Language } from './words';

export interface HeadingForm<E extends Entry, Key extends string> {
  readonly name: string;
  /** Empty where records have no ids. */
  readonly idPrefix: string;
  /** What each record counts for in detection. */
  readonly weight?: number;
  readonly fields: FieldTable<Key>;
  /** The sections that are records, none inside another. */
  select(page: Page): readonly Section[];
  /** For a file that has no field to copy. */
  defaultStyle(language: Language, level: number): FieldStyle;
  /** The title of a new record, with the count that the file's headings carry, such as `Attempt 3: `. */
  retitle?(page: Page, title: string): string;
  /** Adds what the heading or the place says. Each field's value is already in the entry, under its key. */
  complete?(entry: E, section: Section, page: Page): E;
  /** Where a new record goes, if not after the last one and at its level. */
  place?(page: Page, sections: readonly Section[]): { anchor: Line | undefined; level: number } | undefined;
}

/** A heading per record, and a bullet, a bold label or a sub-heading per field. */
export function headingDialect<E extends Entry, Key extends string & keyof E>(form: HeadingForm<E, Key>): Dialect<E> {
  const fieldsIn = (page: Page, section: Section): Field<Key>[] =>
    findFields(page, form.fields, section.heading.index + 1, section.end);
  const fileStyle = (page: Page, own: readonly Field<Key>[], language: Language): FieldStyle =>
    styleOf(
      page,
      [...form.select(page).flatMap((section) => fieldsIn(page, section)), ...own],
      form.defaultStyle(language, form.select(page).at(-1)?.heading.level ?? 2),
    );

  return {
    name: form.name,
    detect: (page) => form.select(page).length * (form.weight ?? 1),
    fit: (page, draft) => ({ ...draft, title: form.retitle?.(page, draft.title) ?? draft.title }),

    read(page) {
      const sections = form.select(page);
      const ids = form.idPrefix
        ? leadingIds(
            sections.map((section) => section.heading.content),
            form.idPrefix,
          )
        : [];
      const entries = sections.map((section, index) => {
        const { heading } = section;
        const entry = {
          ...(ids[index] && { id: ids[index].id }),
          title: readInline(heading.content.slice(ids[index]?.titleStart)),
          ...fieldValues(page, form.fields, fieldsIn(page, section)),
          line: heading.index + 1,
          lastLine: lastFilledLine(page, heading, section.end).index + 1,
        } as unknown as E;
        return form.complete?.(entry, section, page) ?? entry;
      });
      return { entries };
    },

    add(page, draft, language) {
      const sections = form.select(page);
      const last = sections.at(-1);
      const afterLast = last && { anchor: lastFilledLine(page, last.heading, last.end), level: last.heading.level };
      const { anchor, level } = form.place?.(page, sections) ??
        afterLast ?? { anchor: page.lines.findLast((line) => line.kind !== 'blank'), level: 2 };
      const heading = `${'#'.repeat(level)} ${idSource(draft, last?.heading)}${headingSource(draft.title)}`;
      return [
        insertBlock(page, anchor, [
          heading,
          ...fieldLines(form.fields, draft as FieldValues<Key>, fileStyle(page, [], language)),
        ]),
      ];
    },

    change(page, entry, patch, language) {
      const heading = lineAt(page, entry.line);
      const section = sectionAt(page, heading);
      const fields = section ? fieldsIn(page, section) : [];
      const anchor = fields.at(-1)?.last ?? heading;
      const edits = setFields(
        page,
        form.fields,
        fields,
        patch as FieldValues<Key>,
        fileStyle(page, fields, language),
        anchor,
      );
      return [...renameEdits(heading, entry, patch, headingSource), ...edits];
    },
  };
}

/** The outermost sections that `accept` takes. */
export function outermostSections(page: Page, accept: (section: Section) => boolean): Section[] {
  const found: Section[] = [];
  for (const section of sectionsOf(page)) {
    if (section.heading.index >= (found.at(-1)?.end ?? 0) && accept(section)) found.push(section);
  }
  return found;
}

/** Headings that have the document's own kind of id, or a known field right below. The file's title is none. */
export function recordSections<Key extends string>(page: Page, table: FieldTable<Key>, ownPrefix: string): Section[] {
  const isField = (section: Section): boolean => table.keyOf(section.heading.content) !== undefined;
  return outermostSections(page, (section) => {
    const { heading, ownEnd, children } = section;
    if (leadingId(heading.content)?.id.toUpperCase().startsWith(`${ownPrefix}-`)) return true;
    if (isField(section) || (heading.level === 1 && !children.every(isField))) return false;
    return children.some(isField) || findFields(page, table, heading.index + 1, ownEnd).length > 0;
  });
}

export function headingSource(title: string): string {
  const source = guardTitleStart(writeInline(title));
  const closing = /(?<=^|\s)#+$/.exec(source);
  return closing ? escapeAt(source, closing.index) : source;
}

/** The id with the word, emphasis and separator that `sample` gives its own. `mayOpen`: the caller closes what it opens. */
export function idSource({ id }: Pick<Draft<Entry>, 'id'>, sample: Line | undefined, mayOpen = false): string {
  if (id === undefined) return '';
  const own = sample && leadingId(sample.content);
  if (!own || /^\d/.test(own.id) !== /^\d/.test(id)) return /^\d+$/.test(id) ? `${id}. ` : `${id} `;
  const before = sample.content.slice(own.lead, own.start).replaceAll('~', '');
  const after = sample.content.slice(own.start + own.id.length, own.titleStart).replaceAll('~', '');
  if (after.includes('](')) return `${id} `;
  const source = `${(before + id + after).trimEnd()} `;
  return mayOpen || !closerOf(source) ? source : source.replace('**', '');
}

/** Edits for a new id or title on an entry's first line. `titleEnd` is where the title stops, if before the line does. */
export function renameEdits(
  line: Line,
  entry: Entry & { derived?: true },
  patch: { id?: string; title?: string },
  source: (title: string) => string,
  titleEnd = line.content.length,
): Edit[] {
  const own = entry.id === undefined || entry.derived ? undefined : leadingId(line.content);
  const at = (start: number, end: number, text: string): Edit => ({
    start: line.contentStart + start,
    end: line.contentStart + end,
    text,
  });
  const edits: Edit[] = [];
  if (patch.id !== undefined)
    edits.push(own ? at(own.start, own.start + own.id.length, patch.id) : at(0, 0, `${patch.id} `));
  if (patch.title !== undefined) {
    const start = Math.min(own?.titleStart ?? 0, titleEnd);
    const gap = own && start === titleEnd && !/\s/.test(line.content.charAt(start - 1)) ? ' ' : '';
    edits.push(at(start, titleEndOf(line.content, start, titleEnd), gap + source(patch.title)));
  }
  return edits;
}
