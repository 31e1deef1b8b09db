import { insertLines, type Edit } from '../../markdown/edits';
import { escapeAt, maskLiterals, readInline, writeInline } from '../../markdown/inline';
import { sectionAt, sectionsOf, within } from '../../markdown/outline';
import { lineAt, problemAt, type Line, type LineProblem, type Page } from '../../markdown/page';
import type { Dialect } from '../dialect';
import { bulletSource, bulletStyle, fieldLines, setFields, type FieldStyle } from '../fieldEdits';
import { fieldValues, findFields, wrappedLines } from '../fields';
import { idSource } from '../headingDialect';
import { leadingId } from '../ids';
import { childBullet, nextBullet } from '../indexList';
import { EMPTY, MOST_FOR_LOOSE_BULLETS, WEIGHT } from '../weights';
import { languageOf, type Language } from '../words';
import { FAILURE_FIELDS, type FailureEntry } from './failure';
import { ATTEMPT_LABEL, failedSections, failureBullets, saysNothing } from './find';

const SEPARATOR = /[:：]\s+|\s(?:[-–—→]|--|->)\s+/;
const BOLD = /^\*\*(.+?)([:：]?\*\*\s*(?:[:：]|[-–—→]|--|->)?\s*)/;

/** `**What**: why`, `What — why` or `**Attempt 2**: what`. Offsets are in the line's content. */
function partsOf({ content }: Line) {
  const own = leadingId(content);
  const id = own?.shape === 'sure' && /^F/i.test(own.id) ? own : undefined;
  const counted = ATTEMPT_LABEL.test(content) ? /^[^:]{1,40}:(?:\*\*)?\s+(?=\S)/.exec(content)?.[0] : undefined;
  const start = id?.titleStart ?? counted?.length ?? 0;
  const masked = maskLiterals(content).slice(start);
  const [, inner, closing = ''] = BOLD.exec(masked) ?? [];
  if (inner !== undefined) {
    const end = start + 2 + inner.length;
    return { id, counted, bold: true, start: start + 2, end, separator: closing, whyStart: end + closing.length };
  }
  const separator = SEPARATOR.exec(masked);
  const end = separator ? start + separator.index : content.length;
  return {
    id,
    counted,
    bold: false,
    start,
    end,
    separator: separator?.[0] ?? '',
    whyStart: end + (separator?.[0].length ?? 0),
  };
}

function titleSource(title: string, bold: boolean): string {
  let source = bulletSource(title);
  const next = (): RegExpExecArray | null => (bold ? /\*\*/ : SEPARATOR).exec(maskLiterals(source));
  for (let found = next(); found; found = next()) source = escapeAt(source, found.index + found[0].search(/\S/));
  return source;
}

const childStyle = (page: Page, bullet: string, language: Language): FieldStyle => ({
  ...bulletStyle(
    languageOf(
      failedSections(page).map(({ first }) => first.content),
      language,
    ),
  ),
  before: childBullet(bullet),
});

function unreadSections(page: Page): LineProblem[] {
  const isRead = within(failureBullets(page));
  return failedSections(page).flatMap(({ first, last }) => {
    const lines = page.lines.slice(first.index + 1, last.index + 1);
    const prose = lines.find(({ kind, content }) => kind === 'text' && !saysNothing(content));
    return prose && !lines.some(({ index }) => isRead(index))
      ? [problemAt(prose, 'No failed attempt was found in this section, though it holds text. Give each a bullet.')]
      : [];
  });
}

/** Without a title or a section to say so, bullets under several headings may be anything. */
function unmarkedList(page: Page): LineProblem[] {
  const items = failureBullets(page);
  const isSaid =
    failedSections(page).length > 0 ||
    /fail|dead|tried|실패|시도/i.test(sectionsOf(page)[0]?.heading.content.normalize('NFC') ?? '');
  return items[0] && !isSaid && new Set(items.map(({ first }) => sectionAt(page, first))).size > 1
    ? [
        problemAt(
          items[0].first,
          'Every bullet is read as a failed attempt. Put those that are under a "Failed attempts" heading.',
        ),
      ]
    : [];
}

/** A bullet per attempt: a file of its own, or the failed-attempts section of a handoff or a log. */
export const bullets: Dialect<FailureEntry> = {
  name: 'list',
  detect: (page) =>
    failedSections(page).length > 0
      ? EMPTY.section + failureBullets(page).length * WEIGHT.listed
      : Math.min(MOST_FOR_LOOSE_BULLETS, failureBullets(page).length * WEIGHT.possible),

  read(page) {
    const entries = failureBullets(page).map(({ first, last }): FailureEntry => {
      const { id, start, end, whyStart } = partsOf(first);
      const wrapped = wrappedLines(page, { first, last });
      const why = readInline([first.content.slice(whyStart), ...wrapped.map((line) => line.content)].join(' ').trim());
      return {
        ...(id && { id: id.id }),
        title: readInline(first.content.slice(start, end)),
        ...(why && { why }),
        ...(fieldValues(
          page,
          FAILURE_FIELDS,
          findFields(page, FAILURE_FIELDS, first.index + 1, last.index + 1),
        ) as Partial<FailureEntry>),
        line: first.index + 1,
        lastLine: last.index + 1,
      };
    });
    return {
      entries,
      problems: [...unreadSections(page), ...unmarkedList(page)],
      recognised: failedSections(page).length > 0,
    };
  },

  fit: (page, draft) =>
    failureBullets(page).some(({ first }) => partsOf(first).id) ? draft : { ...draft, id: undefined },

  add(page, { why, ...draft }, language) {
    const sample = failureBullets(page).at(-1);
    const section = failedSections(page).at(-1);
    const { bold = false, separator = '', counted } = sample ? partsOf(sample.first) : {};
    const bullet =
      sample || section?.first.kind !== 'item'
        ? nextBullet(page, sample?.first)
        : childBullet(nextBullet(page, section.first));
    const label =
      idSource(draft, sample?.first) || (counted?.replace(/\d+/, (number) => String(Number(number) + 1)) ?? '');
    const title = titleSource(draft.title, bold);
    const gap = /\s$/.test(separator) ? separator : bold ? '**: ' : ': ';
    const line = bullet + label + (bold ? '**' : '') + title + (why ? gap + writeInline(why) : bold ? '**' : '');
    return [
      insertLines(page, sample?.last ?? section?.last, [
        line,
        ...fieldLines(FAILURE_FIELDS, draft, childStyle(page, bullet, language)),
      ]),
    ];
  },

  change(page, entry, patch, language) {
    const [first, last] = [lineAt(page, entry.line), lineAt(page, entry.lastLine)];
    const { id, bold, start, end, whyStart } = partsOf(first);
    const at = (from: number, to: number, text: string): Edit => ({
      start: first.contentStart + from,
      end: first.contentStart + to,
      text,
    });
    const fields = findFields(page, FAILURE_FIELDS, first.index + 1, last.index + 1);
    const inline = whyStart < first.content.length && !fields.some(({ key }) => key === 'why');
    return [
      ...(id && patch.id ? [at(id.start, id.start + id.id.length, patch.id)] : []),
      ...(patch.title === undefined ? [] : [at(start, end, titleSource(patch.title, bold))]),
      ...(inline && patch.why !== undefined
        ? [
            {
              ...at(whyStart, 0, writeInline(patch.why)),
              end: wrappedLines(page, { first, last }).at(-1)?.end ?? first.contentStart + first.content.length,
            },
          ]
        : []),
      ...setFields(
        page,
        FAILURE_FIELDS,
        fields,
        inline ? { ...patch, why: undefined } : patch,
        childStyle(page, nextBullet(page, first), language),
        last,
      ),
    ];
  },
};
