import type { Edit } from '../../markdown/edits';
import { lineAt, type Line, type Page } from '../../markdown/page';
import type { Dialect } from '../dialect';
import { findFields, fieldTable } from '../fields';
import { leadingId } from '../ids';
import { findStatusField } from '../status/field';
import { readHeadline } from '../status/headline';
import { languageOf } from '../words';
import { readStatusNote, statusNoteSource } from './statusNote';
import { isOpen, type TicketEntry, type TicketStatus } from './ticket';
import { CRITERIA, STATUS_WORDS, statusOfBox, TICKET_STATUS } from './words';

export const TASK = /^\W*(?:task|작업|태스크) ?[A-Z]?[\d:.]/i;
const STEP = /^\W*(?:step|단계) ?\d|^\W*\d+ ?단계/i;
const CRITERIA_FIELD = fieldTable({ criteria: { ...CRITERIA, shape: 'list' } });

/** The boxes below `### Task 3` that are no criteria, and those below any ticket that are called steps. */
function stepsOf(page: Page, { line, lastLine }: TicketEntry): Line[] {
  const boxes = page.lines.slice(line, lastLine).filter(({ box }) => box);
  const named = boxes.filter(({ content }) => STEP.test(content));
  if (boxes.length === 0 || named.length > 0 || !TASK.test(lineAt(page, line).content)) return named;
  const criteria = findFields(page, CRITERIA_FIELD, line, lastLine);
  return boxes.filter(({ index }) => !criteria.some(({ first, last }) => index > first.index && index <= last.index));
}

const isTicked = ({ box }: Line): boolean => statusOfBox(box?.mark) === 'done';

const shownBy = (steps: readonly Line[]): TicketStatus =>
  steps.every(isTicked) ? 'done' : steps.some(isTicked) ? 'doing' : 'todo';

const hasField = (page: Page, { line, lastLine }: TicketEntry): boolean =>
  findStatusField(page, TICKET_STATUS, line, lastLine, 2) !== undefined;

const isMarked = ({ content }: Line): boolean =>
  readHeadline(content, leadingId(content), TICKET_STATUS).marks.length > 0;

/** A Status field beats the steps. A mark such as `(In progress)` holds until the last step is ticked. */
function statusOf(page: Page, entry: TicketEntry, steps: readonly Line[]): TicketStatus {
  const { status } = entry;
  if (hasField(page, entry) || !isOpen(status)) return status;
  if (steps.length === 0) return status === 'unknown' ? 'todo' : status;
  const shown = shownBy(steps);
  const isSaid = isMarked(lineAt(page, entry.line)) || (status !== 'unknown' && status !== 'todo');
  return isSaid && (shown !== 'done' || status === 'blocked') ? status : shown;
}

/** Finishing ticks every step. A finished task that is reopened loses its ticks, and one that is resumed its last. */
function stepsToTurn(steps: readonly Line[], status: TicketStatus): Line[] {
  if (status === 'done') return steps.filter((step) => !isTicked(step));
  if (shownBy(steps) !== 'done') return [];
  return status === 'todo' ? [...steps] : status === 'doing' ? steps.slice(-1) : [];
}

/** Tickets that are headings, where the boxes below one may be its only status. */
export const followingSteps = (dialect: Dialect<TicketEntry>): Dialect<TicketEntry> => ({
  ...dialect,

  read(page) {
    const reading = dialect.read(page);
    const steps = reading.entries.map((entry) => stepsOf(page, entry));
    if (steps.every(({ length }) => length === 0)) return reading;
    const entries = reading.entries.map((entry, at) => ({ ...entry, status: statusOf(page, entry, steps[at] ?? []) }));
    return { ...reading, entries };
  },

  change(page, entry, patch, language) {
    const { status, reason, ...rest } = patch;
    const steps = stepsOf(page, entry);
    if (steps.length === 0 || status === undefined || status === 'unknown')
      return dialect.change(page, entry, patch, language);
    const heading = lineAt(page, entry.line);
    const turned = hasField(page, entry) && status !== 'done' ? [] : stepsToTurn(steps, status);
    const ticks = turned.flatMap(({ box }): Edit[] =>
      box ? [{ start: box.offset, end: box.offset + box.mark.length, text: status === 'done' ? 'x' : ' ' }] : [],
    );
    const note = readStatusNote(heading.content);
    const { status: unaided } = dialect.read(page).entries.find(({ line }) => line === entry.line) ?? entry;
    const isSaidElsewhere = !note && (isMarked(heading) || (unaided !== 'unknown' && unaided !== 'todo'));
    if (hasField(page, entry) || isSaidElsewhere) return [...dialect.change(page, entry, patch, language), ...ticks];

    const ticked = steps.filter((step) => isTicked(step) !== turned.includes(step)).length;
    const shown = ticked === steps.length ? 'done' : ticked > 0 ? 'doing' : 'todo';
    const word = STATUS_WORDS[status][languageOf([heading.content], language)];
    const end = heading.contentStart + heading.content.length;
    const start = note ? heading.contentStart + note.titleEnd : end;
    const text = shown === status && !reason ? '' : statusNoteSource(word, reason);
    return [...dialect.change(page, entry, rest, language), { start, end, text }, ...ticks];
  },
});
