import { insertBlock, insertLines, moveLines, type Edit } from '../../markdown/edits';
import { readInline } from '../../markdown/inline';
import { inherited, lastLineOfItem, sectionAt, sectionsOf, within } from '../../markdown/outline';
import { lineAt, type Line, type Page } from '../../markdown/page';
import type { Dialect, Patch } from '../dialect';
import { bulletStyle, fieldLines, setFields, type FieldStyle } from '../fieldEdits';
import { fieldValues, findFields } from '../fields';
import { idSource, renameEdits } from '../headingDialect';
import { leadingId, titleEndOf } from '../ids';
import { childBullet, detailLink, endOfState, nextBullet, relinkEdits } from '../indexList';
import { findStatusField } from '../status/field';
import { hasDateTag, tagsStart, withoutTags } from '../status/tags';
import { replaceValue, wordFor } from '../status/value';
import { WEIGHT } from '../weights';
import { isPlaceholder, languageOf, type Language } from '../words';
import { boldTickets, isAside, ticketHeadings } from './find';
import { statusOfMark } from './legend';
import { escapeStatusLookalike, readStatusNote, statusNoteSource, ticketTitleSource } from './statusNote';
import { idsOf } from './subtasks';
import type { TicketEntry, TicketStatus } from './ticket';
import { hasUnknownMark, markProblems, ticketItems, ticketLine, type TicketItem } from './ticketLine';
import {
  isDeferredNote,
  isPreamble,
  stateOfSection,
  STATUS_WORDS,
  TICKET_FIELDS,
  TICKET_STATUS,
  type KnownStatus,
  type SectionState,
} from './words';

/** Where a ticket of each status belongs, in order of preference. */
const HOMES: Readonly<Record<KnownStatus, readonly SectionState[]>> = {
  todo: ['todo', 'active'],
  doing: ['doing', 'active', 'todo'],
  blocked: ['blocked', 'active', 'doing', 'todo'],
  done: ['done'],
  dropped: ['dropped'],
};

/** `- [ ] T-001 Title (In progress)`: our own form. A box nested under a ticket is one of its criteria. */
export const checklist: Dialect<TicketEntry> = {
  name: 'checkbox list',
  detailLanguage: listLanguage,
  detect: score,

  read(page) {
    const items = ticketItems(page);
    const ids = idsOf(items);
    const entries = items.map((item, index): TicketEntry => {
      const { first, last } = item;
      const note = readStatusNote(first.content);
      const said = note ?? fieldOf(page, item)?.value;
      const reason = said && ('reason' in said ? said.reason : STATUS_WORDS[said.status].takesNote && said.note);
      const status =
        !said && hasUnknownMark(page, first)
          ? 'unknown'
          : statusOf(statusOfMark(page, first.box?.mark), said?.status, inheritedState(page, sectionAt(page, first)));
      const detail = detailLink(page, item)?.path;
      const start = ids[index]?.titleStart ?? 0;
      return {
        ...(ids[index] && { id: ids[index].id }),
        title: readInline(
          first.content.slice(start, titleEndOf(first.content, start, note?.titleEnd ?? first.content.length)) +
            tagsAfterNote(first),
        ),
        status,
        ...(reason && said.status === status && { reason }),
        ...(fieldValues(page, TICKET_FIELDS, fieldsOf(page, item)) as Pick<TicketEntry, 'after'>),
        ...(detail && { detail }),
        line: first.index + 1,
        lastLine: last.index + 1,
      };
    });
    return { entries, problems: markProblems(page), recognised: entries.length === 0 && isEmptyIndex(page) };
  },

  add(page, draft, language) {
    const items = ticketItems(page).flatMap(({ first, last, nested }, at, all) =>
      nested ? [] : { first, last: all[at + 1]?.nested ? lastLineOfItem(page, first) : last },
    );
    const status = known(draft.status);
    const anchor = endOfState(page, stateOfSection, HOMES[status]) ?? items.at(-1)?.last;
    const sample = (items.find((item) => item.last === anchor) ?? items.at(-1))?.first;
    const bullet = nextBullet(page, sample);
    const note = noteFor(page, status, draft.reason, anchor, language);
    const lines = [
      `${bullet}[${status === 'done' ? 'x' : ' '}] ${idSource(draft, sample)}${ticketTitleSource(draft.title)}${note}`,
      ...(draft.detail ? [childBullet(bullet) + draft.detail] : []),
      ...fieldLines(TICKET_FIELDS, draft, childStyle(page, bullet, language)),
    ];
    return [
      anchor
        ? insertLines(page, anchor, lines)
        : insertBlock(
            page,
            page.lines.findLast((line) => line.kind !== 'blank'),
            lines,
          ),
    ];
  },

  change(page, ticket, patch, language) {
    const item = { first: ticketLine(page, lineAt(page, ticket.line)), last: lineAt(page, ticket.lastLine) };
    const { first, last } = item;
    const style = childStyle(page, nextBullet(page, first), language);
    const hasSubtasks = lastLineOfItem(page, first).index > last.index;
    const anchor = patch.status === undefined || hasSubtasks ? undefined : newHome(page, first, known(patch.status));
    const edits = [
      ...titleEdits(first, ticket, patch),
      ...statusEdits(page, item, ticket, patch, anchor ?? first, language),
      ...relinkEdits(page, item, patch.detail),
      ...setFields(page, TICKET_FIELDS, fieldsOf(page, item), patch, style, last),
    ];
    return anchor ? moveLines(page, first, last, anchor, edits) : edits;
  },
};

/** A box below a ticket's heading is a criterion, unless it is numbered like a ticket itself. */
function score(page: Page): number {
  const isCriterion = within(
    [...ticketHeadings(page).sure, ...boldTickets(page)].sort((a, b) => a.first.index - b.first.index),
  );
  return ticketItems(page).reduce((sum, { first }) => {
    // A list that has only words in brackets is a plain list.
    if (!page.lines[first.index]?.box) return sum;
    const id = leadingId(first.content);
    const named = id !== undefined && id.shape !== 'number' && !/^AC/i.test(id.id);
    if (!named) return isCriterion(first.index) ? sum : sum + WEIGHT.box;
    const isTicket = id.shape === 'sure' || /\..+\./.test(id.id) || !isCriterion(first.index);
    return isTicket ? sum + WEIGHT.certain : sum;
  }, 0);
}

/** It has our headings, and all its text stands in the sections that go before them. */
function isEmptyIndex(page: Page): boolean {
  const isText = (line: Line): boolean =>
    (line.kind === 'text' || line.kind === 'item') && !isPlaceholder(line.content);
  const sections = sectionsOf(page);
  return (
    sections.some(({ heading }) => isPreamble(heading.content)) &&
    page.lines.every(
      (line) => !isText(line) || isAside(page, line) || isDeferredNote(sectionAt(page, line)?.heading.content ?? ''),
    )
  );
}

const tagsAfterNote = ({ content }: Line): string => content.slice(readStatusNote(content)?.end ?? content.length);

function titleEdits(first: Line, ticket: TicketEntry, patch: Patch<TicketEntry>): Edit[] {
  const tags = tagsAfterNote(first);
  const words = patch.title && withoutTags(patch.title, readInline(tags));
  const renamed = words ? { ...patch, title: words } : patch;
  const edits = renameEdits(first, ticket, renamed, ticketTitleSource, readStatusNote(first.content)?.titleEnd);
  const end = first.contentStart + first.content.length;
  return patch.title === undefined || words || !tags ? edits : [...edits, { start: end - tags.length, end, text: '' }];
}

const fieldsOf = (page: Page, { first, last }: TicketItem) =>
  findFields(page, TICKET_FIELDS, first.below, last.index + 1);

const fieldOf = (page: Page, { first, last }: TicketItem) =>
  findStatusField(page, TICKET_STATUS, first.below, last.index + 1, first.indent + 4);

const known = (status: TicketStatus): KnownStatus => (status === 'unknown' ? 'todo' : status);

const inheritedState = inherited(({ heading }) => stateOfSection(heading.content));

/** The box alone says whether a ticket is done. For the rest, its own note beats its section. */
function statusOf(
  marked: KnownStatus | undefined,
  noted: KnownStatus | undefined,
  section: SectionState | undefined,
): KnownStatus {
  if (marked === 'done') return noted === 'dropped' ? 'dropped' : 'done';
  return (noted === 'done' ? undefined : noted) ?? marked ?? impliedBy(section);
}

const impliedBy = (section: SectionState | undefined): KnownStatus =>
  section === undefined || section === 'active' || section === 'done' ? 'todo' : section;

/** Only a list that is sorted by state is kept so. Under a phase or an area, and in a numbered list, a ticket stays put. */
function newHome(page: Page, line: Line, status: KnownStatus): Line | undefined {
  const section = sectionAt(page, line);
  const state = stateOfSection(section?.heading.content ?? '');
  if (state === undefined || line.indent > 0 || /\d/.test(line.marker)) return undefined;
  const homes = HOMES[status];
  const better = homes.includes(state) ? homes.slice(0, homes.indexOf(state)) : homes;
  return endOfState(page, stateOfSection, better, section);
}

function statusEdits(
  page: Page,
  item: TicketItem,
  ticket: TicketEntry,
  patch: Patch<TicketEntry>,
  place: Line,
  language: Language,
): Edit[] {
  if (patch.status === undefined && patch.reason === undefined) return [];
  const { box, content, contentStart } = item.first;
  const status = known(patch.status ?? ticket.status);
  const reason = patch.reason ?? (patch.status === undefined ? ticket.reason : undefined);
  const untagged = tagsStart(content);
  const free = patch.title === undefined && hasDateTag(content.slice(untagged)) ? untagged : content.length;
  const { titleEnd, end } = readStatusNote(content) ?? { titleEnd: free, end: free };
  const field = fieldOf(page, item);
  const note = field?.value ? '' : noteFor(page, status, reason, place, language);
  const edits = [{ start: contentStart + titleEnd, end: contentStart + end, text: note }];
  if (!note && patch.title === undefined) edits.push(...keepAsTitle(content.slice(0, titleEnd), contentStart));
  if (field?.value) {
    const word = wordFor(status, [field.value], TICKET_STATUS, language);
    edits.push(replaceValue(field.value, field.offset, word, reason, TICKET_STATUS));
  }
  if (box && statusOfMark(page, box.mark) !== status)
    edits.push({ start: box.offset, end: box.offset + box.mark.length, text: status === 'done' ? 'x' : ' ' });
  return edits;
}

/** Once its note is gone, the end of a title such as `Export — Blocked` would be read as one. */
function keepAsTitle(source: string, offset: number): Edit[] {
  const escaped = escapeStatusLookalike(source);
  if (escaped === source) return [];
  const start = escaped.split('').findIndex((unit, at) => unit !== source[at]);
  return [{ start: offset + start, end: offset + source.length, text: escaped.slice(start) }];
}

/** No note where the box or the section at `place` already says it all. */
function noteFor(
  page: Page,
  status: KnownStatus,
  reason: string | undefined,
  place: Line | undefined,
  language: Language,
): string {
  const implied = impliedBy(inheritedState(page, place && sectionAt(page, place)));
  if (!reason && (status === 'done' || status === implied)) return '';
  const notes = page.lines.flatMap((line) => (line.box && readStatusNote(line.content)) ?? []);
  const ours = (status === 'blocked' ? '⛔ ' : '') + STATUS_WORDS[status][listLanguage(page, language)];
  return statusNoteSource(notes.find((note) => note.status === status)?.word ?? ours, reason);
}

function listLanguage(page: Page, fallback: Language): Language {
  const headings = sectionsOf(page).map((section) => section.heading.content);
  const states = headings.filter((heading) => stateOfSection(heading));
  return languageOf(states.length > 0 ? states : headings.slice(1), fallback);
}

const childStyle = (page: Page, bullet: string, language: Language): FieldStyle => ({
  ...bulletStyle(listLanguage(page, language)),
  before: childBullet(bullet),
});
