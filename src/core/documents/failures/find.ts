import { isTitle, itemsOf, lastLineOfItem, sectionAt, within, type Item, type Section } from '../../markdown/outline';
import { perPage, type Page } from '../../markdown/page';
import { fieldTable, findFields, labelOf, type Field } from '../fields';
import { isInPreface, sectionItems } from '../forms/headings';
import { outermostSections, recordSections } from '../headingDialect';
import { isFrame, isPlaceholder, isTemplateLine } from '../words';
import { FAILURE_FIELDS } from './failure';

const FAILED_WORDS = fieldTable({
  failed: {
    shape: 'list',
    en: 'Failed attempts',
    ko: '실패한 시도',
    also: [
      ...[
        'Failed approaches',
        'Failed experiments',
        'Failures',
        'Dead ends',
        'What failed',
        "What didn't work",
        'What did not work',
      ],
      ...[
        "Things that didn't work",
        'Tried and failed',
        'What we tried that failed',
        'Rejected approaches',
        'Abandoned approaches',
      ],
      ...['Discarded hypotheses', 'Do not retry', "Don't repeat", "What doesn't work", 'Approaches that failed'],
      ...[
        '실패한 접근',
        '실패한 접근법',
        '실패한 방법',
        '실패한 것',
        '실패 기록',
        '폐기한 가설',
        '시도했지만 실패한 것',
        '안 된 것',
      ],
    ],
  },
});

/** Many more wordings say both that something was tried and that it came to nothing. */
const TRIED = /\b(?:tried|attempts|approaches|experiments|hypotheses)\b|시도|접근|가설|해 ?본/i;
const IN_VAIN =
  /\b(?:failed|unsuccessful|rejected|abandoned|discarded|reverted|rolled back|ruled out|did(?: not|n['’]t))\b|실패|폐기|포기|버린|롤백|안 ?된|안 ?됨/i;

/** Such a heading often runs on: "What didn't work, and why". */
const isFailedWord = (label: string) => FAILED_WORDS.keyOf(label.split(/,| [-–—/&] | (?:and|or) /)[0] ?? '');

/** A heading with a number in it is one attempt. */
const FAILED_SECTION: typeof FAILED_WORDS = {
  ...FAILED_WORDS,
  keyOf(source) {
    const label = source.normalize('NFC');
    const describes = label.length < 90 && !/\d/.test(label) && TRIED.test(label) && IN_VAIN.test(label);
    return describes ? 'failed' : isFailedWord(label);
  },
};

const NOTHING_FAILED = /^(?:n\/a|none|nothing)\b.{0,24}$/i;
export const saysNothing = (source: string): boolean => isPlaceholder(source) || NOTHING_FAILED.test(source);

/** Labels that show a heading to be an attempt, though we do not keep their values. */
const ATTEMPT_FIELDS = fieldTable({
  ...FAILURE_FIELDS.specs,
  tried: {
    shape: 'text',
    en: 'Approach',
    ko: '시도',
    also: ['Tried', 'What we tried', 'What I tried', 'What was tried', 'Hypothesis', 'Symptom', '접근', '증상'],
  },
});

const OUTCOME = fieldTable({
  outcome: { shape: 'text', en: 'Result', ko: '결과', also: ['Outcome', 'Status', '상태'] },
});
const WORKED = /^[\s*]*(?:✅|(?:success(?:ful)?|succeeded|worked|works|성공)[\s*]*(?:$|[-–—!.(]))/iu;

export const ATTEMPT_LABEL =
  /^[^\p{L}\p{N}]*(?:(?:failed )?(?:attempt|approach|experiment)|dead end|iteration|failure|try|시도|실패)\s*#?\d/iu;

/** "Tried polling, and it failed" is worded like a section, but is a bullet or has an attempt's fields. */
function isOneAttempt(page: Page, { label, first, last }: Field<string>): boolean {
  if (isFailedWord(label.text)) return false;
  const end = Math.min(last.index + 1, sectionAt(page, first)?.ownEnd ?? Infinity);
  return (
    first.kind === 'item' ||
    findFields(page, ATTEMPT_FIELDS, first.index + 1, end).some((field) => field.first.indent === 0)
  );
}

/** The sections, below the file's title, that a handoff or a log keeps its failed attempts in. */
export const failedSections = perPage((page: Page): Item[] => {
  const title = page.lines.find((line) => line.kind === 'heading');
  const section = title && sectionAt(page, title);
  const from = section && isTitle(page, section) ? section.heading.index + 1 : 0;
  return findFields(page, FAILED_SECTION, from, page.lines.length).filter(
    (field) => (!field.label.value || isPlaceholder(field.label.value)) && !isOneAttempt(page, field),
  );
});

/** Every heading that is an attempt, the one that worked included. */
const attemptSections = perPage((page: Page): Section[] => {
  const described = new Set(recordSections(page, ATTEMPT_FIELDS, 'F'));
  const isNamed = ({ heading }: Section): boolean =>
    /^\W*F-\d/i.test(heading.content) || ATTEMPT_LABEL.test(heading.content.normalize('NFC'));
  const isUsable = (section: Section): boolean =>
    !isTitle(page, section) && !isFrame(section.heading.content) && !isTemplateLine(section.heading.content);
  const named = outermostSections(page, (section) => isNamed(section) && isUsable(section));
  const sections = failedSections(page);
  if (named.length === 0 && sections.length > 0) {
    const [inSection, starts] = [within(sections), new Set(sections.map(({ first }) => first))];
    return outermostSections(
      page,
      (section) => inSection(section.heading.index) && !starts.has(section.heading) && isUsable(section),
    );
  }
  const holdsNamed = new Set(named.map(({ parent }) => parent));
  return outermostSections(page, (section) =>
    isNamed(section)
      ? isUsable(section)
      : described.has(section) && !holdsNamed.has(section) && isUsable(section) && !isInPreface(page, section),
  );
});

export const failureSections = perPage((page: Page): Section[] =>
  attemptSections(page).filter(({ heading, end }) => {
    const outcome = findFields(page, OUTCOME, heading.index + 1, end)[0];
    return !WORKED.test(outcome?.label.value.normalize('NFC') ?? '');
  }),
);

/** A section's bullets, and its paragraphs that open in bold. */
function entriesIn(page: Page, from: number, to: number): Item[] {
  const paragraphs = page.lines
    .slice(from, to)
    .filter(
      (line) =>
        line.kind === 'text' &&
        line.indent === 0 &&
        /^\*\*[^*]+\*\*.*\w/.test(line.content) &&
        page.lines[line.index - 1]?.kind !== 'text' &&
        !ATTEMPT_FIELDS.keyOf(labelOf(line)?.text ?? ''),
    )
    .map((first) => ({ first, last: lastLineOfItem(page, first) }));
  return [...paragraphs, ...itemsOf(page, undefined, from, to)].sort((a, b) => a.first.index - b.first.index);
}

/** The outermost bullets of the failed-attempts sections, or of the whole file if it has none. */
export const failureBullets = perPage((page: Page): Item[] => {
  const inAttempt = within(sectionItems(page, attemptSections(page)));
  const sections = failedSections(page);
  const items =
    sections.length > 0
      ? sections.flatMap(({ first, last }) => entriesIn(page, first.index + 1, last.index + 1))
      : itemsOf(page);
  return items.filter(({ first }) => {
    const section = sectionAt(page, first);
    const isAside = isInPreface(page, section) ?? (sections.length === 0 && isFrame(section?.heading.content ?? ''));
    return (
      !isAside &&
      !first.box &&
      !inAttempt(first.index) &&
      !saysNothing(first.content) &&
      !/^\[[^\]]*\](?:$|:)/.test(first.content)
    );
  });
});
