import { insertBlock, type Edit } from '../../markdown/edits';
import { frontMatterLines, listValue, readFrontMatter, textValue } from '../../markdown/frontMatter';
import { codeSpansIn, readInline } from '../../markdown/inline';
import type { Line, Page } from '../../markdown/page';
import { Refusal } from '../../refusal';
import { findDate } from '../../time';
import { bodyStart } from '../detailFile';
import { bulletSource } from '../fieldEdits';
import { headingSource } from '../headingDialect';
import type { Language } from '../words';
import { statusOfBox, CRITERIA } from './words';

export interface Criterion {
  readonly text: string;
  readonly checked: boolean;
}

export interface TicketBody {
  readonly date?: string;
  /** Markdown, as it stands in the file. */
  readonly body: string;
  readonly criteria: readonly Criterion[];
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

export const bodyLines = (page: Page): readonly Line[] => page.lines.slice(bodyStart(page));

export function readTicketDetail(page: Page): TicketBody {
  const { data } = readFrontMatter(page);
  const body = readTicketBody(bodyLines(page));
  const date = findDate(textValue(data.date) ?? body.body.slice(0, 500));
  return { ...body, ...(date && { date }), paths: [...new Set([...listValue(data.paths), ...body.paths])] };
}

/** Also serves the lines below a ticket that has no detail file. */
export function readTicketBody(lines: readonly Line[]): TicketBody {
  const spans = lines.flatMap((line) => (line.kind === 'code' ? [] : codeSpansIn(line.content)));
  return {
    body: lines
      .map((line) => line.text)
      .join('\n')
      .replace(/^(?:[ \t]*\n)+/, '')
      .trimEnd()
      .normalize('NFC'),
    criteria: lines.flatMap(({ box, content }) =>
      box ? [{ text: readInline(content), checked: statusOfBox(box.mark) === 'done' }] : [],
    ),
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

export function setBody(page: Page, body: string): Edit[] {
  const filled = bodyLines(page).filter((line) => line.kind !== 'blank');
  const [first, last] = [filled[0], filled.at(-1)];
  if (first && last) return [{ start: first.start, end: last.end, text: body.replaceAll('\n', page.eol) }];
  return body ? [insertBlock(page, page.lines[bodyStart(page) - 1], body.split('\n'))] : [];
}

/** `number` counts the checkboxes among `lines` from 1. */
export function setCriterion(lines: readonly Line[], number: number, checked: boolean): Edit[] {
  const boxes = lines.flatMap((line) => line.box ?? []);
  const box = boxes[number - 1];
  if (!box)
    throw new Refusal(
      'not-found',
      `The ticket has no criterion ${number}: it has ${boxes.length}.`,
      'Run "carryover ticket show ID" to see them.',
    );
  // Leaves a person's "[X]" as they typed it.
  if ((statusOfBox(box.mark) === 'done') === checked) return [];
  return [{ start: box.offset, end: box.offset + box.mark.length, text: checked ? 'x' : ' ' }];
}
