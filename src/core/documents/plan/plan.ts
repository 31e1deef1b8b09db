import { readDuration, type Budget } from '../../budget';
import { lineOfKey, readFrontMatter, textValue } from '../../markdown/frontMatter';
import { readInline, wholeCodeSpan } from '../../markdown/inline';
import { sectionsOf, type Section } from '../../markdown/outline';
import type { Line, LineProblem, Page } from '../../markdown/page';
import { entriesOf, YES } from '../fields';
import { isPlaceholder, vocabulary, wordKey, type Language, type Term } from '../words';

/** Only a bullet that is wholly a path or glob can be enforced. The rest is prose, which is briefed. */
export interface Boundary {
  readonly paths: readonly string[];
  readonly notes: readonly string[];
}

export interface Gate {
  readonly name: string;
  readonly command: string;
  /** The files that its verdict depends on. By default, all. */
  readonly paths?: readonly string[] | undefined;
}

/** A path in the front matter, from the project's root. */
interface Link {
  readonly path: string;
  readonly line: number;
}

export interface Plan {
  /** Empty until someone writes one. */
  readonly goal: string;
  readonly doneWhen: readonly string[];
  readonly scope: Boundary;
  readonly forbidden: Boundary;
  readonly gates: readonly Gate[];
  readonly budget?: Budget;
  /** Sections that we do not know, text outside any section, and the parts of the plan that it follows. */
  readonly other: readonly {
    readonly heading: string;
    readonly entries: readonly string[];
    readonly followed?: true;
  }[];
  /** From the front matter: documents that live elsewhere in the workspace. */
  readonly adopted: Readonly<Partial<Record<string, Link>>>;
  /** Another tool's plan, or a feature's folder, that says what the work is for. */
  readonly follows?: Link;
  /** Which section of an adopted file of steps is this session's. */
  readonly stepsSection?: string;
  readonly archived: boolean;
}

export type PlanPart = 'goal' | 'doneWhen' | 'scope' | 'forbidden' | 'gates' | 'budget';

export const PLAN_WORDS: Readonly<Record<PlanPart, Term>> = {
  goal: { en: 'Goal', ko: '목표', also: ['Goals', 'Objective', 'Purpose', 'Project goal', '목적', '프로젝트 목표'] },
  doneWhen: {
    en: 'Done when',
    ko: '완료 기준',
    also: ['Done criteria', 'Definition of done', 'Acceptance criteria', 'Success criteria', '완료 조건', '성공 기준'],
  },
  scope: { en: 'Scope', ko: '범위', also: ['In scope', 'Allowed', 'Allowed paths', '작업 범위', '허용 경로'] },
  forbidden: {
    en: 'Forbidden',
    ko: '금지',
    also: ['Out of scope', 'Non-goals', 'Do not', '금지 사항', '금지 경로', '범위 밖'],
  },
  gates: { en: 'Gates', ko: '게이트', also: ['Gate', 'Required gates', '필수 게이트'] },
  budget: { en: 'Budget', ko: '예산', also: ['Budgets'] },
};

export const partOfHeading = vocabulary(PLAN_WORDS);

const ADOPTABLE = ['tickets', 'decisions', 'failures', 'progress', 'references', 'steps', 'logs', 'questions'];

export const FOLLOWS_KEY = 'follows';
export const STEPS_SECTION_KEY = 'steps-section';

export function planTemplate(language: Language): string {
  return `# PLANS.md\n${Object.values(PLAN_WORDS)
    .filter((term) => term !== PLAN_WORDS.budget)
    .map((term) => `\n## ${term[language]}\n`)
    .join('')}`;
}

export function readPlan(page: Page): { plan: Plan; problems: LineProblem[] } {
  const { data, problems } = readFrontMatter(page);
  const parts: Record<PlanPart, string[]> = { goal: [], doneWhen: [], scope: [], forbidden: [], gates: [], budget: [] };
  const other: { heading: string; entries: string[] }[] = [];
  const keep = (heading: string, sources: readonly string[]): void => {
    if (sources.length > 0) other.push({ heading: readInline(heading), entries: sources.map(readInline) });
  };

  const sections = sectionsOf(page);
  keep('', sourcesIn(page.lines.slice(0, sections[0]?.heading.index)));
  for (const section of sections) {
    const part = partOf(section);
    const sources = sourcesIn(part ? ownLines(page, section) : ownLines(page, section).map(withBox));
    if (part) parts[part] = parts[part].concat(sources);
    else keep(section === sections[0] && section.heading.level === 1 ? '' : section.heading.content, sources);
  }
  keep(
    PLAN_WORDS.gates.en,
    parts.gates.filter((source) => !readGate(source)),
  );
  keep(
    PLAN_WORDS.budget.en,
    parts.budget.filter((source) => !readLimit(source)),
  );
  const limits = parts.budget.flatMap((source) => readLimit(source) ?? []);
  const stepsSection = textValue(data[STEPS_SECTION_KEY]);
  const follows = textValue(data[FOLLOWS_KEY]);

  const adopted = ADOPTABLE.flatMap((key) => {
    const path = textValue(data[key]);
    return path ? [[key, { path, line: lineOfKey(page, key) }] as const] : [];
  });
  const plan: Plan = {
    goal: parts.goal.map(readInline).join('\n'),
    doneWhen: parts.doneWhen.map(readInline),
    scope: readBoundary(parts.scope),
    forbidden: readBoundary(parts.forbidden),
    gates: parts.gates.flatMap((source) => readGate(source) ?? []),
    ...(limits.length > 0 && { budget: Object.fromEntries(limits.map(({ of, limit }) => [of, limit])) }),
    other,
    adopted: Object.fromEntries(adopted),
    ...(follows && { follows: { path: follows, line: lineOfKey(page, FOLLOWS_KEY) } }),
    ...(stepsSection && { stepsSection }),
    archived: YES.has(wordKey(textValue(data.archived) ?? '')),
  };
  return { plan, problems: [...page.problems, ...problems] };
}

/** A sub-heading that we do not know belongs to the part above it. */
export const partOf = (section: Section | undefined): PlanPart | undefined =>
  section && (partOfHeading(section.heading.content) ?? partOf(section.parent));

export const ownLines = (page: Page, section: Section): readonly Line[] =>
  page.lines.slice(section.heading.index + 1, section.ownEnd);

/** In a phase, whether a step is ticked is part of what it says. */
const withBox = (line: Line): Line =>
  line.box ? { ...line, content: `[${line.box.mark || ' '}] ${line.content}` } : line;

const sourcesIn = (lines: readonly Line[]): string[] => entriesOf(lines).filter((source) => !isPlaceholder(source));

const FRAMEWORK = /^(?:Node|Next|Nuxt|Nest|Vue|React|Express|Ember|Alpine|Solid|Three|D3|Chart|Day|Moment)\.js$/;

/** In backticks anything is a path. Bare, it must look like one, so that `UI/UX`, `Node.js` and `main\.js` stay prose. */
export function readPath(source: string): string | undefined {
  const bare =
    /^[^\s`]+$/.test(source) &&
    !FRAMEWORK.test(source) &&
    !/^[^\\]*\\[./][^\\./]*$/.test(source) &&
    /^\.?[\w.-]+(?:\/|\\[a-z\d])|\*|^\.\w|\.[a-z]{1,5}$/.test(source) &&
    !/^(?:[A-Z]+\/[A-Z]+|\*+[^*./]+\*+)$|:\/\//.test(source);
  return wholeCodeSpan(source) ?? (bare ? unescapeGlob(source).normalize('NFC') : undefined);
}

/** A formatter writes a bare `src/**` as `src/\*\*`. In a Windows path, the backslash is a separator. */
const unescapeGlob = (source: string): string =>
  /\\[^*_[\]]|\w\\\*(?:\*|\.)/.test(source) ? source : readInline(source);

function readBoundary(sources: readonly string[]): Boundary {
  return {
    paths: sources.flatMap((source) => readPath(source) ?? []),
    notes: sources.filter((source) => readPath(source) === undefined).map(readInline),
  };
}

/** ``test: `npm test` ``. The backticks are needed: prose must never be taken for a command to run. */
export function readGate(source: string): Gate | undefined {
  const [, name, rest] = /^\*{0,2}((?:[^:*`]|:(?=[^\s:*`]))+)\*{0,2}:\*{0,2}\s*(`.*)$/.exec(source) ?? [];
  const covered = /\((?:paths|covers|경로): *((?:`[^`]+`,? *)+)\)$/i.exec(rest ?? '');
  const command = rest && wholeCodeSpan(rest.slice(0, covered?.index).trimEnd());
  const paths = covered?.[1]?.match(/`[^`]+`/g)?.flatMap((span) => wholeCodeSpan(span) ?? []);
  return name && command ? { name: readInline(name.trim()), command, ...(paths && { paths }) } : undefined;
}

const limitNamed = vocabulary<keyof Budget>({
  actions: { en: 'actions', ko: '행동', also: ['tool calls', '행동 수'] },
  seconds: { en: 'time', ko: '시간' },
});

/** `actions: 200` or `time: 2h`. */
export function readLimit(source: string): { of: keyof Budget; limit: number } | undefined {
  const [label = '', value = ''] = readInline(source).replace(/[*`]/g, '').split(/:(.*)/);
  const of = limitNamed(label);
  const limit =
    of === 'seconds' ? readDuration(value) : Number(/^\s*([\d,]+)\s*회?$/.exec(value)?.[1]?.replaceAll(',', ''));
  return of && limit ? { of, limit } : undefined;
}
