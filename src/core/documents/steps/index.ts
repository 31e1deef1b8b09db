import { insertBlock, insertLines } from '../../markdown/edits';
import { readInline, writeInline } from '../../markdown/inline';
import { lastFilledLine, sectionsOf, type Section } from '../../markdown/outline';
import { problemAt, type Line, type Page } from '../../markdown/page';
import { withWrapped, type WrappedLine } from '../../markdown/wrapping';
import { Refusal } from '../../refusal';
import { leadingDate } from '../../time';
import type { Dialect, DocumentType, Entry } from '../dialect';
import { isPlaceholder, vocabulary } from '../words';

/** The title is the whole line. */
export interface StepEntry extends Entry {
  /** The name of the session, or feature, whose section holds it. */
  readonly section: string;
  readonly date: string;
  readonly command: string;
  readonly status: string;
  readonly note?: string;
}

export type StepOutcome = 'finished' | 'failed' | 'open';

const outcomeNamed = vocabulary({
  finished: { en: 'DONE', ko: '완료', also: ['PASS', 'PASSED', 'OK', 'COMPLETE', 'COMPLETED', '통과', '성공'] },
  failed: { en: 'FAIL', ko: '실패', also: ['FAILED', 'BLOCK', 'BLOCKED', '차단'] },
});

/** A status may be a phrase, such as `DONE plan.md` or `재실행 완료`. */
export function outcomeOf(status: string): StepOutcome {
  const lastWord = /[가-힣]/.test(status.normalize('NFC')) ? (status.split(' ').at(-1) ?? '') : '';
  return outcomeNamed(status.split(' ')[0] ?? '') ?? outcomeNamed(lastWord) ?? 'open';
}

export const stepLine = ({ date, command, status, note }: Omit<StepEntry, keyof Entry | 'section'>): string =>
  `${date} ${command} ${status}${note ? ` (${note})` : ''}`;

const nameOf = ({ heading }: Section): string =>
  readInline(heading.content)
    .split(/\s[·—–|]\s/)[0]
    ?.trimEnd() ?? '';
const itemsIn = (page: Page, { heading, end }: Section): Line[] =>
  page.lines.slice(heading.index + 1, end).filter(({ kind, indent }) => kind === 'item' && indent < 2);

/** Notes on how to use the file stand under the same kind of heading. */
const stepSections = (page: Page): Section[] =>
  sectionsOf(page).filter(
    (section) =>
      section.heading.level === 2 &&
      (/^\d{8}-/.test(nameOf(section)) || itemsIn(page, section).some(({ content }) => leadingDate(content))),
  );

export const sectionNames = (page: Page): string[] => stepSections(page).map(nameOf);

/** The feature that the file's own tool is working on. */
export const activeSection = (page: Page): string | undefined =>
  /^<!--\s*active-fid:\s*(\S+?)\s*-->/m.exec(page.text)?.[1] ?? sectionNames(page)[0];

function readStep(line: WrappedLine, section: string): StepEntry | undefined {
  const title = readInline(line.content);
  const dated = leadingDate(title);
  if (!dated) return undefined;
  const [, command = '', rest = ''] = /^(\S*)\s*(.*)$/.exec(title.slice(dated.length)) ?? [];
  const open = rest.endsWith(')') ? rest.search(/(?<!\S)\(/) : -1;
  const [status, note] = open < 0 ? [rest, ''] : [rest.slice(0, open).trim(), rest.slice(open + 1, -1)];
  const number = line.index + 1;
  return {
    title,
    section,
    date: dated.date,
    command,
    status,
    ...(note && { note }),
    line: number,
    lastLine: line.below,
  };
}

/** `- 2026-04-20 13:20 /plan DONE (plan.md)` under a heading per session, the newest on top. */
const stepLines: Dialect<StepEntry> = {
  name: 'step lines',
  detect: (page) => stepSections(page).length,

  read(page) {
    const lines = stepSections(page).flatMap((section) =>
      itemsIn(page, section).map((line) => ({ line, step: readStep(withWrapped(page, line), nameOf(section)) })),
    );
    return {
      entries: lines.flatMap(({ step }) => step ?? []),
      problems: lines.flatMap(({ line, step }) =>
        step || isPlaceholder(line.content) ? [] : [problemAt(line, 'This line is no step: it opens with no date.')],
      ),
      recognised: stepSections(page).length > 0,
    };
  },

  add(page, { section: name, title }) {
    const line = `- ${writeInline(title)}`;
    const section = sectionsOf(page).find((other) => other.heading.level === 2 && nameOf(other) === name);
    if (section) {
      const [first] = itemsIn(page, section);
      return [insertLines(page, first ? page.lines[first.index - 1] : section.heading, [line])];
    }
    // Never on top: the tool that keeps such a file takes its first section for the active one.
    const last = stepSections(page).at(-1);
    const anchor = last ? lastFilledLine(page, last.heading, last.end) : page.lines.findLast(({ text }) => text.trim());
    return [insertBlock(page, anchor, [`## ${writeInline(name)}`, line])];
  },

  change() {
    throw new Refusal('unsafe-edit', 'A step is never changed.', 'Add a newer one.');
  },
};

export const STEPS: DocumentType<StepEntry> = {
  kind: 'steps',
  noun: 'step',
  command: 'step',
  idPrefix: 'S',
  numbering: 'never',
  dialects: [stepLines],
  template: () => '# Session Progress\n',
};
