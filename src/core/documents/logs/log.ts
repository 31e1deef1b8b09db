import { frontMatterLines, readFrontMatter, textValue } from '../../markdown/frontMatter';
import { readInline } from '../../markdown/inline';
import { itemsOf } from '../../markdown/outline';
import { problemAt, type Line, type LineProblem, type Page } from '../../markdown/page';
import { bulletSource } from '../fieldEdits';
import { isPlaceholder, languageOf, vocabulary, type Language, type Term } from '../words';
import { failedSource, readFailed, type LoggedFailure } from './failed';

const SECTIONS = {
  did: { en: 'What I did', ko: '한 일', also: ['What we did', 'Done', '작업 내용'] },
  discovered: {
    en: 'What I discovered (non-obvious)',
    ko: '알아낸 것',
    also: ['What I discovered', 'Discovered', 'Discoveries', '발견한 것', '발견'],
  },
  failed: {
    en: "Failed attempts (don't repeat)",
    ko: '실패한 시도 (반복 금지)',
    also: ['Failed attempts', 'Failed approaches', '실패한 시도'],
  },
  next: { en: 'Next up', ko: '다음 할 일', also: ['Next', 'Next steps', '다음', '다음 단계'] },
  files: { en: 'Files changed', ko: '바뀐 파일', also: ['Changed files', '변경 파일', '변경된 파일'] },
} as const satisfies Record<string, Term>;
type SectionName = keyof typeof SECTIONS;

const sectionOf = vocabulary<SectionName>(SECTIONS);

const OCCASIONS = ['compaction', 'end'] as const;
/** When a hook wrote the log from what it had captured. */
export type Occasion = (typeof OCCASIONS)[number];

const NOTHING: Readonly<Record<Language, string>> = { en: 'None', ko: '없음' };
const CAPTURED: Readonly<Record<Occasion, Record<Language, string>>> = {
  compaction: { en: 'Captured automatically at a compaction', ko: '컴팩션 때 자동으로 기록됨' },
  end: { en: "Captured automatically at the conversation's end", ko: '대화가 끝날 때 자동으로 기록됨' },
};

export interface LogContent {
  readonly summary: string;
  readonly session?: string | undefined;
  /** Only in a folder that several projects may share. */
  readonly project?: string | undefined;
  readonly captured?: Occasion | undefined;
  readonly commits?: number | undefined;
  /** The instant, and the commit, at which the next log's stretch of work begins. */
  readonly until?: string | undefined;
  readonly head?: string | undefined;
  readonly did: readonly string[];
  readonly discovered: readonly string[];
  readonly failed: readonly LoggedFailure[];
  readonly next: readonly string[];
  readonly files: readonly string[];
}

export interface LogReading extends LogContent {
  /** Missing where it has none of the sections. */
  readonly language: Language | undefined;
  readonly problems: readonly LineProblem[];
}

const NAME = /^(\d{4}-\d\d-\d\d)_(\d\d)(\d\d)(?:[-_ ].*)?\.md$/;

/** The minute in a log's file name, or `undefined` for a file that is no log. */
export function dateOfLog(fileName: string): string | undefined {
  const [, day, hour = '', minute = ''] = NAME.exec(fileName) ?? [];
  return day && `${day} ${hour}:${minute}`;
}

export function newLogId(minute: string, isTaken: (id: string) => boolean): string {
  const first = minute.replace(' ', '_').replace(':', '');
  let id = first;
  for (let number = 2; isTaken(id); number++) id = `${first}_${number}`;
  return id;
}

export function newestFirst(a: string, b: string): number {
  const padded = (id: string): string => id.replace(/(?<=^.{16})\d+$/, (digits) => digits.padStart(6, '0'));
  return padded(a) < padded(b) ? 1 : -Number(padded(a) > padded(b));
}

export function logText(log: LogContent, minute: string, language: Language): string {
  const { session, project, captured, commits, until, head } = log;
  const sources: Record<SectionName, readonly string[]> = {
    did: log.did.map(bulletSource),
    discovered: log.discovered.map(bulletSource),
    failed: log.failed.map(failedSource),
    next: log.next.map(bulletSource),
    files: log.files.map(bulletSource),
  };
  return [
    ...frontMatterLines({ session, project, captured, commits: String(commits ?? 0), until, head }),
    `# ${minute} — ${bulletSource(log.summary)}`,
    ...(captured ? ['', `> ${CAPTURED[captured][language]}.`] : []),
    ...(Object.keys(SECTIONS) as SectionName[]).flatMap((name) => [
      '',
      `## ${SECTIONS[name][language]}`,
      '',
      ...(sources[name].length > 0 ? sources[name] : [NOTHING[language]]).map((source) => `- ${source}`),
    ]),
    '',
  ].join('\n');
}

const isHeading = ({ kind, content }: Line): boolean =>
  kind === 'heading' || (kind === 'text' && /^\*\*[^*]+\*\*:?$/.test(content));

/** A bullet with what is nested in it, a paragraph, or a sub-heading with all below it. */
function entriesIn(page: Page, from: number, to: number): Line[][] {
  const bullets = new Map(itemsOf(page, undefined, from, to).map(({ first, last }) => [first.index, last.index]));
  const entries: Line[][] = [];
  let [end, underHeading] = [-1, false];
  for (const line of page.lines.slice(from, to)) {
    if (line.kind !== 'item' && line.kind !== 'text' && line.kind !== 'heading') continue;
    const continues = line.index <= end || (line.kind === 'text' && line.index === end + 1);
    if (line.kind !== 'heading' && (continues || underHeading)) entries.at(-1)?.push(line);
    else entries.push([line]);
    underHeading ||= line.kind === 'heading';
    end = Math.max(end, bullets.get(line.index) ?? line.index);
  }
  return entries.filter(([first, second]) => second !== undefined || !isPlaceholder(first?.content ?? ''));
}

const entryText = (lines: readonly Line[]): string =>
  lines
    .map(({ kind, content }, index) => (index === 0 ? '' : kind === 'item' ? '; ' : ' ') + readInline(content))
    .join('');

export function readLog(page: Page): LogReading {
  const front = readFrontMatter(page);
  const headings = page.lines.filter((line) => isHeading(line) && sectionOf(line.content));
  const entries = (name: SectionName): Line[][] =>
    headings
      .filter((heading) => sectionOf(heading.content) === name)
      .flatMap((heading) => {
        const closes = (line: Line): boolean =>
          headings.includes(line) || (line.kind === 'heading' && line.level <= (heading.level || 6));
        const end = page.lines.slice(heading.index + 1).find(closes)?.index ?? page.lines.length;
        return entriesIn(page, heading.index + 1, end);
      });
  const texts = (name: SectionName): string[] => entries(name).map(entryText);
  const title = page.lines.find((line) => line.kind === 'heading' && line.index < (headings[0]?.index ?? Infinity));
  const stated = readInline(title?.content ?? '').replace(/^.{0,24}?\d{4}-\d\d-\d\d[\d_: ]*(?:[-–—·|]\s+)?/, '');
  const stray = headings.length === 0 && page.lines.find(({ kind }) => kind === 'text' || kind === 'item');
  const [did, commits] = [texts('did'), textValue(front.data.commits) ?? ''];
  return {
    summary: stated || (did[0] ?? ''),
    session: textValue(front.data.session),
    project: textValue(front.data.project),
    captured: OCCASIONS.find((occasion) => occasion === front.data.captured),
    commits: /^\d+$/.test(commits) ? Number(commits) : undefined,
    until: textValue(front.data.until),
    head: textValue(front.data.head),
    did,
    discovered: texts('discovered'),
    failed: entries('failed').map((lines) => readFailed(lines, front.data.until !== undefined)),
    next: texts('next'),
    files: texts('files').map((file) => file.replace(/^`([^`]+)`$/, '$1')),
    language: headings[0] && languageOf([headings[0].content], 'en'),
    problems: [
      ...page.problems,
      ...front.problems,
      ...(stray ? [problemAt(stray, 'This log has none of the five sections, such as "What I did".')] : []),
    ],
  };
}
