import { applyEdits, type Edit } from '../../markdown/edits';
import { frontMatterLines, listValue, readFrontMatter, textValue } from '../../markdown/frontMatter';
import { codeSpansIn } from '../../markdown/inline';
import { assertWithinLimits, scan, type Line, type Page } from '../../markdown/page';
import { Refusal } from '../../refusal';
import { findDate } from '../../time';
import { bodyStart } from '../detailFile';
import { bulletSource } from '../fieldEdits';
import { headingSource } from '../headingDialect';
import type { Language } from '../words';
import { bodyEdits, keepsOthers, type BodyChange } from './bodyEdits';
import { boxesOf, DESCRIBED, isTicked, notesOf, runsOf, splitBody, textOf, type Body } from './bodyParts';
import { CRITERIA } from './words';

export interface Criterion {
  readonly text: string;
  readonly checked: boolean;
  /** It is listed as a step of the work, and not as a check of it. */
  readonly subtask?: true;
}

export interface TicketBody {
  readonly date?: string;
  /** Markdown, as it stands in the file. */
  readonly body: string;
  /** The body less its criteria, sub-tasks and notes. */
  readonly description: string;
  /** Every checkbox. */
  readonly criteria: readonly Criterion[];
  readonly notes: readonly string[];
  /** The files that the ticket is about: `paths` in the front matter, and paths in backticks. */
  readonly paths: readonly string[];
}

export interface TicketDetailDraft {
  readonly id: string;
  readonly title: string;
  readonly date: string;
  readonly body?: string | undefined;
  readonly criteria?: readonly string[] | undefined;
  readonly paths?: readonly string[] | undefined;
  /** `session/ID` of the ticket that this one was copied from. */
  readonly from?: string;
}

const bodyLines = (page: Page): readonly Line[] => page.lines.slice(bodyStart(page));

export function readTicketDetail(page: Page): TicketBody {
  const { data } = readFrontMatter(page);
  const body = readTicketBody(splitBody(page, bodyLines(page)));
  const date = findDate(textValue(data.date) ?? body.body.slice(0, 500));
  return { ...body, ...(date && { date }), paths: [...new Set([...listValue(data.paths), ...body.paths])] };
}

export function readTicketBody(body: Body): TicketBody {
  const { lines } = body;
  const spans = lines.flatMap((line) => (line.kind === 'code' ? [] : codeSpansIn(line.content)));
  return {
    body: lines
      .map((line) => line.text)
      .join('\n')
      .replace(/^(?:[ \t]*\n)+/, '')
      .trimEnd()
      .normalize('NFC'),
    description: textOf(runsOf(body, DESCRIBED)),
    criteria: boxesOf(body).map(({ text, first }) => ({
      text,
      checked: isTicked(first),
      ...(body.parts.get(first) === 'subtasks' && { subtask: true }),
    })),
    notes: notesOf(body).map(({ text }) => text),
    paths: spans.filter((span) => !/\s/.test(span) && /\/|\.[a-z]{1,5}$/.test(span)),
  };
}

export function ticketDetailText(
  { id, title, date, body, criteria = [], paths, from }: TicketDetailDraft,
  language: Language,
): string {
  const checks = criteria.map((criterion) => `- [ ] ${bulletSource(criterion)}`);
  const blocks = [
    [...frontMatterLines({ id, date, paths, from }), `# ${headingSource(title)}`],
    body ? [body] : [],
    checks.length ? [`## ${CRITERIA[language]}`, '', ...checks] : [],
  ];
  return `${blocks.flatMap((lines) => (lines.length ? [lines.join('\n')] : [])).join('\n\n')}\n`;
}

/** One change to what stands below a detail file's title. */
export function changeDetailBody(page: Page, change: BodyChange, language: Language): Edit[] {
  const body = splitBody(page, bodyLines(page));
  const end = page.lines.findLast((line) => line.kind !== 'blank');
  const edits = bodyEdits({ ...body, end, indent: '', takesHeadings: true, language }, change);
  const after = scan(applyEdits(page.text, edits));
  assertWithinLimits(after);
  if (keepsOthers(body, splitBody(after, bodyLines(after)), change)) return edits;
  throw new Refusal(
    'unsafe-edit',
    "That text would hide some of the ticket's criteria or notes.",
    'Nothing was changed. Close its code fence or comment, then try again.',
  );
}
