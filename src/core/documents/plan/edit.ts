import { applyEdits, insertBlock, insertLines, removeLines, replaceLines, type Edit } from '../../markdown/edits';
import { codeSpan, plainSpaces, readInline, writeInline } from '../../markdown/inline';
import { itemsOf, lastFilledLine, sectionsOf, type Item, type Section } from '../../markdown/outline';
import { assertWithinLimits, scan, type Page } from '../../markdown/page';
import { formatDuration, type Budget } from '../../packet/budget';
import { Refusal } from '../../refusal';
import { bulletSource } from '../fieldEdits';
import { nextBullet } from '../indexList';
import { isPlaceholder, languageOf, type Language } from '../words';
import {
  ownLines,
  partOf,
  partOfHeading,
  PLAN_WORDS,
  readGate,
  readLimit,
  readPath,
  readPlan,
  type Gate,
  type PlanPart,
} from './plan';

/** Each list that is given replaces the one in the file. Bullets that stay keep their bytes. */
export interface PlanPatch {
  readonly goal?: string | undefined;
  readonly doneWhen?: readonly string[] | undefined;
  readonly allow?: readonly string[] | undefined;
  readonly scopeNotes?: readonly string[] | undefined;
  readonly forbid?: readonly string[] | undefined;
  readonly forbiddenNotes?: readonly string[] | undefined;
  readonly gates?: readonly Gate[] | undefined;
  readonly budget?: Budget | undefined;
}

/** One kind of bullet in a section. `read` gives `undefined` for a bullet of another kind, which is left alone. */
interface BulletKind {
  read(source: string): string | undefined;
  write(value: string): string;
}

const gateSource = ({ name, command, paths }: Gate): string =>
  `${name}: ${codeSpan(command)}${paths?.length ? ` (paths: ${paths.map((glob) => codeSpan(glob)).join(', ')})` : ''}`;

const limitSources = ({ actions, seconds }: Budget): string[] => [
  ...(actions ? [`actions: ${actions}`] : []),
  ...(seconds ? [`time: ${formatDuration(seconds)}`] : []),
];

const ANY: BulletKind = { read: readInline, write: bulletSource };
const PATH: BulletKind = { read: readPath, write: codeSpan };
const NOTE: BulletKind = {
  read: (source) => (readPath(source) === undefined ? readInline(source) : undefined),
  write: bulletSource,
};
const GATE: BulletKind = {
  read(source) {
    const gate = readGate(source);
    return gate && gateSource(gate);
  },
  write: (source) => source,
};
const LIMIT: BulletKind = {
  read(source) {
    const given = readLimit(source);
    return given && limitSources({ [given.of]: given.limit })[0];
  },
  write: (source) => source,
};

export function changePlan(text: string, patch: PlanPatch, language: Language): string {
  let page = scan(text);
  const [problem] = page.problems;
  if (problem && (page.overLimit || page.lines.some((line) => line.kind === 'conflict'))) {
    throw new Refusal(
      'unsafe-edit',
      `PLANS.md, line ${problem.line}: ${problem.message}`,
      'Mend it by hand, then try again.',
    );
  }
  const apply = (edits: readonly Edit[]): void => {
    page = scan(applyEdits(page.text, edits));
    assertWithinLimits(page);
  };
  const setList = (part: PlanPart, kind: BulletKind, values: readonly string[] | undefined): void => {
    if (!values) return;
    apply(
      removeBullets(
        page,
        part,
        (source) => kind.read(source) !== undefined && !values.includes(kind.read(source) ?? ''),
        values.length > 0,
      ),
    );
    apply(addBullets(page, part, kind, values, language));
  };

  if (patch.goal !== undefined && patch.goal !== readPlan(page).plan.goal) apply(setGoal(page, patch.goal, language));
  setList('doneWhen', ANY, patch.doneWhen);
  setList('scope', PATH, patch.allow);
  setList('scope', NOTE, patch.scopeNotes);
  setList('forbidden', PATH, patch.forbid);
  setList('forbidden', NOTE, patch.forbiddenNotes);
  setList('gates', GATE, patch.gates?.map(gateSource));
  setList('budget', LIMIT, patch.budget && limitSources(patch.budget));

  if (patch.goal !== undefined && readPlan(page).plan.goal !== plainSpaces(patch.goal)) {
    throw new Refusal(
      'unsafe-edit',
      'The goal would not read back as given.',
      'Nothing was changed. Reword it, or edit PLANS.md by hand.',
    );
  }
  return page.text;
}

const sectionsFor = (page: Page, part: PlanPart): Section[] =>
  sectionsOf(page).filter((section) => partOf(section) === part);

const bulletsIn = (page: Page, section: Section): Item[] =>
  itemsOf(page, undefined, section.heading.index + 1, section.ownEnd);

function setGoal(page: Page, goal: string, language: Language): Edit[] {
  const paragraphs = goal.split('\n').filter(Boolean);
  const lines = paragraphs.flatMap((text, index) => [...(index ? [''] : []), paragraphSource(text)]);
  const [section] = sectionsFor(page, 'goal');
  if (!section) return [newSection(page, 'goal', lines, language)];
  const own = ownLines(page, section).filter(
    (line) => line.kind === 'text' || line.kind === 'item' || line.kind === 'quote',
  );
  const [first, last] = [own[0], own.at(-1)];
  if (!first || !last)
    return lines.length ? [insertBlock(page, lastFilledLine(page, section.heading, section.ownEnd), lines)] : [];
  // One line for one line keeps its bullet and its comment.
  if (first === last && first.kind !== 'quote' && lines.length === 1)
    return [{ start: first.contentStart, end: first.contentStart + first.content.length, text: lines.join('') }];
  const comments = page.lines.slice(first.index, last.index).filter((line) => line.kind === 'comment');
  return [replaceLines(page, first, last, [...comments.map((line) => line.text), ...lines])];
}

/** A line of text that must not open a heading, a list, a quote or a fence. */
function paragraphSource(text: string): string {
  return writeInline(text).replace(/^(?:(?=[#>~=|<[])|(?=[-*+_•](?:[\s[]|$|[-*_]{2}))|\d+(?=[.)](?:[\s[]|$)))/, '$&\\');
}

function removeBullets(
  page: Page,
  part: PlanPart,
  unwanted: (source: string) => boolean,
  clearPlaceholders: boolean,
): Edit[] {
  const bullets = sectionsFor(page, part).flatMap((section) => bulletsIn(page, section));
  const going = bullets.filter(({ first }) =>
    isPlaceholder(first.content) ? clearPlaceholders : unwanted(first.content),
  );
  return going.map(({ first, last }) =>
    going.length === 1 ? removeLines(page, first, last) : { start: first.start, end: last.next, text: '' },
  );
}

function addBullets(
  page: Page,
  part: PlanPart,
  kind: BulletKind,
  values: readonly string[],
  language: Language,
): Edit[] {
  const sections = sectionsFor(page, part);
  const present = new Set(
    sections.flatMap((section) => ownLines(page, section)).map((line) => kind.read(line.content)),
  );
  const [section] = sections;
  const last = section && bulletsIn(page, section).at(-1);
  const lines = [...new Set(values)]
    .filter((value) => !present.has(value))
    .map((value) => nextBullet(page, last?.first) + kind.write(value));
  if (lines.length === 0) return [];
  if (!section) return [newSection(page, part, lines, language)];
  if (last) return [insertLines(page, last.last, lines)];
  const filled = lastFilledLine(page, section.heading, section.ownEnd);
  const [gap, afterGap] = [page.lines[filled.index + 1], page.lines[filled.index + 2]];
  return [insertBlock(page, gap?.kind === 'blank' && (afterGap?.kind ?? 'blank') === 'blank' ? gap : filled, lines)];
}

function newSection(page: Page, part: PlanPart, lines: readonly string[], fallback: Language): Edit {
  const headings = sectionsOf(page)
    .map((section) => section.heading)
    .filter((heading) => partOfHeading(heading.content));
  const language = languageOf(
    headings.map((heading) => heading.content),
    fallback,
  );
  const heading = `${'#'.repeat(headings[0]?.level ?? 2)} ${PLAN_WORDS[part][language]}`;
  return insertBlock(
    page,
    page.lines.findLast((line) => line.kind !== 'blank'),
    [heading, '', ...lines],
  );
}
