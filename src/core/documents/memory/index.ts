import { applyEdits, insertBlock } from '../../markdown/edits';
import { readInline } from '../../markdown/inline';
import { itemsOf, lastFilledLine, sectionAt, sectionsOf, type Section } from '../../markdown/outline';
import { lineAt, problemAt, type Line, type Page } from '../../markdown/page';
import type { Dialect, DocumentType, Named, Patch } from '../dialect';
import { readDocument, type Document } from '../document';
import { changeRecord, newId, readBack, removeRecord, reread, type Edited } from '../editing';
import { bulletStyle } from '../fieldEdits';
import { fieldValues, findFields, wrappedLines } from '../fields';
import { headingDialect, headingSource, outermostSections } from '../headingDialect';
import { leadingId } from '../ids';
import { isPlaceholder, languageOf, vocabulary, type Language } from '../words';
import { LESSON_FIELDS, MEMORY_FILE, MEMORY_SECTIONS, type LessonEntry, type LessonStatus } from './lesson';

type SectionName = keyof typeof MEMORY_SECTIONS;

const nameOf = vocabulary<SectionName>(MEMORY_SECTIONS);
const isLessonId = (source: string): boolean => /^M-\d/i.test(leadingId(source)?.id ?? '');
const sectionName = ({ heading }: Section): SectionName | undefined =>
  isLessonId(heading.content) ? undefined : nameOf(heading.content);
const statusSections = (page: Page): Section[] => sectionsOf(page).filter(sectionName);
const endOf = (page: Page, section: Section): Line => lastFilledLine(page, section.heading, section.end);

/** Only what stands under "Approved" is approved. A lesson under no such heading waits like any proposal. */
function withStatus(entry: LessonEntry, section: Section | undefined): LessonEntry {
  const name = (section && sectionName(section)) ?? 'proposed';
  return { ...entry, status: name === 'retired' && entry.rejected ? 'rejected' : name };
}

const headings = headingDialect<LessonEntry, keyof typeof LESSON_FIELDS.specs>({
  name: 'headings',
  idPrefix: 'M',
  fields: LESSON_FIELDS,
  select: (page) =>
    outermostSections(
      page,
      (section) =>
        isLessonId(section.heading.content) ||
        (!sectionName(section) && !!section.parent && !!sectionName(section.parent)),
    ),
  defaultStyle: (language) => bulletStyle(language),
  complete: (entry, section) => withStatus(entry, section.parent),
  place(page) {
    const section = statusSections(page).find((candidate) => sectionName(candidate) === 'proposed');
    return section && { anchor: endOf(page, section), level: section.heading.level + 1 };
  },
});

/** What a person jots down right below one of the three headings. */
function bulletLessons(page: Page): LessonEntry[] {
  return statusSections(page).flatMap((section) =>
    itemsOf(page, ({ content }) => !isPlaceholder(content), section.heading.index + 1, section.ownEnd).map((item) => {
      const { first, last } = item;
      const own = isLessonId(first.content) ? leadingId(first.content) : undefined;
      const sources = [first.content.slice(own?.titleStart), ...wrappedLines(page, item).map(({ content }) => content)];
      const fields = findFields(page, LESSON_FIELDS, first.index + 1, last.index + 1);
      const entry = {
        ...(own && { id: own.id }),
        title: readInline(sources.join(' ')),
        ...(fieldValues(page, LESSON_FIELDS, fields) as Partial<LessonEntry>),
        line: first.index + 1,
        lastLine: last.index + 1,
      };
      return withStatus(entry, section);
    }),
  );
}

const lessons: Dialect<LessonEntry> = {
  ...headings,
  read(page) {
    const entries = [...headings.read(page).entries, ...bulletLessons(page)].sort((a, b) => a.line - b.line);
    const loose = page.lines.find((line) => {
      const isRead = entries.some((entry) => entry.line <= line.index + 1 && line.index < entry.lastLine);
      return line.kind === 'item' && !isPlaceholder(line.content) && !isRead;
    });
    const problems = loose
      ? [problemAt(loose, 'This is not read as a lesson: it is not under Approved, Proposed or Retired.')]
      : [];
    return { entries, problems, recognised: statusSections(page).length > 0 || loose !== undefined };
  },
};

export const MEMORY: DocumentType<LessonEntry, 'memory'> = {
  kind: 'memory',
  noun: 'lesson',
  command: 'memory',
  idPrefix: 'M',
  numbering: 'always',
  dialects: [lessons],
  template: (language) =>
    [`# ${MEMORY_FILE}`, ...Object.values(MEMORY_SECTIONS).map((term) => `## ${term[language]}`)].join('\n\n') + '\n',
};

export const memoryLanguage = (page: Page, fallback: Language): Language =>
  languageOf(
    statusSections(page).map(({ heading }) => heading.content),
    fallback,
  );

/** Adds the heading at the end, where the file lacks it. */
export function withSection(
  document: Document<LessonEntry>,
  name: SectionName,
  language: Language,
): Document<LessonEntry> {
  const { page } = document;
  const sections = statusSections(page);
  if (sections.some((section) => sectionName(section) === name)) return document;
  const heading = `${'#'.repeat(sections[0]?.heading.level ?? 2)} ${MEMORY_SECTIONS[name][language]}`;
  const last = page.lines.findLast(({ kind }) => kind !== 'blank');
  return readDocument(MEMORY, applyEdits(page.text, [insertBlock(page, last, [heading])]));
}

/** Moves the lesson's own lines to the end of a section. A bullet becomes a heading, so that it can hold fields. */
function moveTo(before: Document<LessonEntry>, lesson: Named<LessonEntry>, name: SectionName, language: Language) {
  const [first, last] = [lineAt(before.page, lesson.line), lineAt(before.page, lesson.lastLine)];
  const isBullet = first.kind === 'item';
  const wrapped = isBullet ? wrappedLines(before.page, { first, last }) : [];
  const body = before.page.lines.slice(first.index + 1, last.index + 1).filter((line) => !wrapped.includes(line));
  const indent = isBullet ? (body.find(({ kind }) => kind !== 'blank')?.indent ?? 0) : 0;
  const id = lesson.derived ? newId(before) : lesson.id;

  const rest = withSection(removeRecord(before, lesson), name, language);
  const section = statusSections(rest.page).find((candidate) => sectionName(candidate) === name);
  const marks = '#'.repeat((section?.heading.level ?? 2) + 1);
  const title =
    wrapped.length > 0 ? headingSource(lesson.title) : before.page.text.slice(first.contentStart, first.end);
  const block = [
    `${marks} ${lesson.derived || wrapped.length > 0 ? `${id ?? ''} ` : ''}${title}`,
    ...body.map((line) =>
      indent > 0 && line.indent >= indent ? ' '.repeat(line.indent - indent) + line.text.trimStart() : line.text,
    ),
  ];
  const { document, appeared } = reread(rest, [insertBlock(rest.page, section && endOf(rest.page, section), block)]);
  return { document, record: readBack<LessonEntry>(rest, appeared, { id, title: lesson.title }) };
}

const homeOf = (status: LessonStatus = 'proposed'): SectionName => (status === 'rejected' ? 'retired' : status);

export function changeLesson(
  before: Document<LessonEntry>,
  lesson: Named<LessonEntry>,
  { status = lesson.status, ...patch }: Patch<LessonEntry>,
  language: Language,
): Edited<LessonEntry> {
  const first = lineAt(before.page, lesson.line);
  const parent = sectionAt(before.page, first)?.parent;
  const stays = first.kind === 'heading' && homeOf(status) === ((parent && sectionName(parent)) ?? 'proposed');
  const { document, record } = stays
    ? { document: before, record: lesson }
    : moveTo(before, lesson, homeOf(status), language);
  // Under Retired, the field `rejected` decides the status.
  return changeRecord(document, record, { ...patch, status }, language);
}
