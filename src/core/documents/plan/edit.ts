import { formatDuration, type Budget } from '../../budget';
import { applyEdits, insertBlock, replaceLines, type Edit } from '../../markdown/edits';
import { codeSpan, plainSpaces, readInline, writeInline } from '../../markdown/inline';
import { lastFilledLine, sectionsOf, type Section } from '../../markdown/outline';
import { assertWithinLimits, scan, type Page } from '../../markdown/page';
import { Refusal } from '../../refusal';
import { bulletSource } from '../fieldEdits';
import { languageOf, type Language } from '../words';
import { bulletValues, setBullets, type BulletList } from './bullets';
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

/** Each list that is given replaces the one in the file. Bullets that stay keep their bytes, and what is nested below them. */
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

type BulletKind = Pick<BulletList, 'read' | 'write'>;

const gateSource = ({ name, command, paths }: Gate): string =>
  `${writeInline(name)}: ${codeSpan(command)}${paths?.length ? ` (paths: ${paths.map((glob) => codeSpan(glob)).join(', ')})` : ''}`;

const limitSources = ({ actions, seconds }: Budget): string[] => [
  ...(actions ? [`actions: ${actions}`] : []),
  ...(seconds ? [`time: ${formatDuration(seconds)}`] : []),
];

const ANY: BulletKind = { read: readInline, write: bulletSource };
const PATH: BulletKind = { read: readPath, write: codeSpan };
const NOTE: BulletKind = {
  read: (source) => (readPath(source) === undefined ? readInline(source) : undefined),
  write(note) {
    const source = bulletSource(note);
    return readPath(source) === undefined ? source : source.replace(/[./](?=[^./]*$)/, '\\$&');
  },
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
    const list: BulletList = {
      ...kind,
      sections: (current) => sectionsFor(current, part),
      newSection: (current, lines) => newSection(current, part, lines, language),
    };
    page = setBullets(page, list, values);
    const written = bulletValues(page, list);
    const lost = values.find((value) => !written.includes(plainSpaces(value)));
    if (lost !== undefined) throw unreadable(`"${lost}"`);
  };

  const goal = patch.goal
    ?.split('\n')
    .flatMap((paragraph) => paragraph.trim() || [])
    .join('\n');
  if (goal !== undefined && goal !== readPlan(page).plan.goal) apply(setGoal(page, goal, language));
  setList('doneWhen', ANY, patch.doneWhen);
  setList('scope', PATH, patch.allow);
  setList('scope', NOTE, patch.scopeNotes);
  setList('forbidden', PATH, patch.forbid);
  setList('forbidden', NOTE, patch.forbiddenNotes);
  setList('gates', GATE, patch.gates?.map(gateSource));
  setList('budget', LIMIT, patch.budget && limitSources(patch.budget));

  if (goal !== undefined && readPlan(page).plan.goal !== plainSpaces(goal)) throw unreadable('The goal');
  return page.text;
}

const unreadable = (what: string): Refusal =>
  new Refusal(
    'unsafe-edit',
    `${what} would not read back as given.`,
    'Nothing was changed. Reword it, or edit PLANS.md by hand.',
  );

const sectionsFor = (page: Page, part: PlanPart): Section[] =>
  sectionsOf(page).filter((section) => partOf(section) === part);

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
