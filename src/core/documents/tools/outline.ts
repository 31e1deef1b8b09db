import { readInline } from '../../markdown/inline';
import { sectionAt } from '../../markdown/outline';
import { lineAt, type Line, type Page } from '../../markdown/page';
import { titleLine } from '../detailFile';
import { entriesOf, fieldTable, findFields, type Field } from '../fields';
import type { Plan } from '../plan/plan';
import { isPlaceholder, vocabulary, type Language, type Term } from '../words';
import { readToolDecisions } from './decisions';
import type { OutlineConventions } from './tool';
import { DECISIONS_HEADING } from './tools';
import { headed, isUnder } from './view';

/** What another tool's files say of the work as a whole. It is briefed, and none of it is enforced. */
export interface Outline {
  readonly goal: string;
  readonly doneWhen: readonly string[];
  readonly constraints: readonly string[];
  readonly nonGoals: readonly string[];
  readonly discoveries: readonly string[];
  readonly decisions: readonly string[];
}

type ListPart = Exclude<keyof Outline, 'goal' | 'decisions'>;

/** The tools agree on these names, more or less. */
const PARTS: Readonly<Record<ListPart, Term>> = {
  doneWhen: {
    en: 'Success criteria',
    ko: '성공 기준',
    also: ['Validation and acceptance', 'Definition of done', 'Done when', '완료 기준'],
  },
  constraints: {
    en: 'Constraints',
    ko: '제약 사항',
    also: ['Global constraints', 'Key constraints', 'Technical constraints', '제약 조건', '제약', '约束', '全局约束'],
  },
  nonGoals: {
    en: 'Non-goals',
    ko: '범위 밖',
    also: ['Non-goal', 'Out of scope', 'Not in scope', '비목표', '제외 범위', '非目标'],
  },
  discoveries: {
    en: 'Surprises & discoveries',
    ko: '발견 사항',
    also: ['Surprises and discoveries', 'Discoveries', 'Surprises'],
  },
};

const KEY_DECISIONS: Term = { en: 'Key decisions', ko: '주요 결정' };

const partOf = vocabulary({ ...PARTS, goal: { en: 'Goal', ko: '목표', also: ['Key questions', 'Open questions'] } });
export const isOutlineHeading = (heading: string): boolean => partOf(heading) !== undefined;

/** A goal's first paragraph is enough, unless it only opens a list. */
const GOAL_ENTRIES = 4;

function fieldsNamed(page: Page, term: Term): Field<'part'>[] {
  return findFields(page, fieldTable({ part: { ...term, shape: 'list' } }), 0, page.lines.length);
}

/** A template's `[One sentence on the end state]` and `NEEDS CLARIFICATION` say nothing yet. */
const isUnfilled = (source: string): boolean =>
  isPlaceholder(source) || /^\[[^\]]*\]$|^NEEDS CLARIFICATION|^\((?:placeholder|to be )/.test(source);

function entriesIn(page: Page, { label, first, last }: Field<string>): string[] {
  const isText = (line: Line): boolean => line.kind !== 'heading' && !isInStep(page, line);
  const own: Line[] = label.value ? [{ ...first, kind: 'text', content: label.value }] : [];
  const lines = page.lines.slice(first.index + 1, last.index + 1).filter(isText);
  // What stands above the first observation says what the section is for.
  const start = Math.max(
    0,
    lines.findIndex(({ content }) => content.startsWith('Observation: ')),
  );
  return entriesOf([...own, ...lines.slice(lines.find(({ kind }) => kind === 'item') === lines[start] ? start : 0)])
    .map((source) => source.replace(/^Observation: /, ''))
    .filter((source) => !isUnfilled(source))
    .map((source) => readInline(source));
}

/** It names the kind of document, and not the work. */
const BARE_TITLE =
  /^(?:[ .:-]|todo|tasks?|plans?|implementation|roadmap|project|state|requirements|design|document|list|할 ?일|계획|md)*$/i;

function goalIn(pages: readonly Page[], labels: readonly string[]): string {
  for (const label of labels)
    for (const page of pages) {
      // A phase has a goal of its own, and a decision a why.
      const field = fieldsNamed(page, { en: label, ko: label }).find(
        ({ first }) => !isInStep(page, first) && !isUnder(sectionAt(page, first), headed(DECISIONS_HEADING)),
      );
      const entries = field ? entriesIn(page, field) : [];
      if (entries[0]) return entries.slice(0, /[:：]$/.test(entries[0]) ? GOAL_ENTRIES : 1).join('\n');
    }
  const title = pages.map(titleLine).find(Boolean)?.content ?? '';
  return BARE_TITLE.test(title) ? '' : readInline(title.replace(/^[A-Za-z ]{1,24}: /, ''));
}

/** Those in force, each with its reason. GSD marks one that is in doubt with `Revisit`. */
function decisionsIn(page: Page | undefined, section: RegExp | undefined): string[] {
  if (!page || !section) return [];
  return readToolDecisions(page, { section })
    .entries.filter(
      ({ status, title, line }) =>
        status === 'active' && !isUnfilled(title) && !/\|\W*Revisit[^|]*\|?$/i.test(lineAt(page, line).content),
    )
    .map(({ title, why }) => (why ? `${title} (${why})` : title));
}

/** `pages` are the feature's files, the best first. */
export function readOutline(pages: readonly Page[], { goal, decisions }: OutlineConventions): Outline {
  const listed = (part: ListPart): string[] => [
    ...new Set(
      pages.flatMap((page) =>
        fieldsNamed(page, PARTS[part])
          // Under a task or a phase, such a label is about that alone.
          .filter(({ first }) => first.kind === 'heading' || (part !== 'doneWhen' && !isInStep(page, first)))
          .flatMap((field) => entriesIn(page, field)),
      ),
    ),
  ];
  return {
    goal: goalIn(pages, goal),
    doneWhen: listed('doneWhen'),
    constraints: listed('constraints'),
    nonGoals: listed('nonGoals'),
    discoveries: listed('discoveries'),
    decisions: decisionsIn(pages[0], decisions),
  };
}

/** The plan, with what the one that it follows says. A goal of its own is kept. */
export function withOutline(plan: Plan, outline: Outline, language: Language): Plan {
  const headings = { ...PARTS, decisions: KEY_DECISIONS };
  const parts = (['constraints', 'nonGoals', 'decisions', 'doneWhen', 'discoveries'] as const)
    .filter((part) => outline[part].length > 0)
    .map((part) => ({ heading: headings[part][language], entries: outline[part], followed: true as const }));
  return { ...plan, goal: plan.goal || outline.goal, other: [...plan.other, ...parts] };
}

const isInStep = (page: Page, line: Line): boolean =>
  isUnder(sectionAt(page, line), headed(/^\W*(?:task|phase|milestone|user story|requirement) ?\d/i));
