import { lineAt } from '../../markdown/page';
import type { Entry, Named } from '../dialect';
import { readDocument, type Document } from '../document';
import type { Edited } from '../editing';
import { splitIndex } from '../plainIndex';
import { checklist } from './checklist';
import { TICKETS } from './index';
import { readStatusNote } from './statusNote';
import type { TicketEntry } from './ticket';

/** A list without the records that have no say in where a new one goes or how it is written, which is most of them. */
export interface Abridged<E extends Entry> {
  readonly document: Document<E>;
  readonly omittedIds: readonly string[];
  /** The whole text, and the new record as it stands there, once it has been added to `document`. */
  restore(added: Edited<E>): { text: string; record: Named<E> };
}

/** Records in a row that were left out, and the offset in the abridged text where they belong. */
interface Omission {
  readonly offset: number;
  readonly start: number;
  end: number;
  records: number;
}

const LINES_PER_RECORD = 2;

const BOX = String.raw`- \[[ x]\] `;
const TITLE = String.raw`[\w가-힣][^\r\n<>]{0,500}[\w가-힣.)]`;
const LINK = String.raw`\r?\n  - tickets/[\w가-힣.-]{1,500}\.md\r?\n`;
/** An id, a title and the link to its detail file, right above another of its kind. */
const OMISSIBLE = String.raw`(?<=\n)${BOX}((T-\d{1,14}) ${TITLE})${LINK}(?=${BOX}T-\d[^\r\n]*${LINK})`;

/** `undefined` unless something can be left out, and what remains reads cleanly as a plain index. */
export function abridgeTickets(text: string): Abridged<TicketEntry> | undefined {
  const omissions: Omission[] = [];
  const omittedIds: string[] = [];
  const worded = new Set<string>();
  let [kept, from] = ['', 0];
  const pattern = new RegExp(OMISSIBLE, 'g');
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    // A new note copies the words of the first for its status.
    const noted = readStatusNote(match[1] ?? '')?.status;
    if (noted && !worded.has(noted)) {
      worded.add(noted);
      continue;
    }
    let last = omissions.at(-1);
    if (last?.end !== match.index) {
      kept += text.slice(from, match.index);
      omissions.push((last = { offset: kept.length, start: match.index, end: match.index, records: 0 }));
    }
    from = last.end = pattern.lastIndex;
    last.records++;
    omittedIds.push(match[2] ?? '');
  }
  kept += text.slice(from);

  const blocks = omissions.length > 0 ? splitIndex(kept, TICKETS.idPrefix)?.blocks : undefined;
  if (!blocks) return undefined;
  const document = readDocument(TICKETS, kept);
  const isClean =
    document.dialect === checklist &&
    document.problems.length === 0 &&
    document.records.length === blocks.length &&
    document.records.every(({ line, derived }, at) => !derived && line === blocks[at]?.line);
  return isClean ? { document, omittedIds, restore: (added) => restore(text, kept, omissions, added) } : undefined;
}

/** The new record is all that has changed, and it is never put between two others of a list. */
function restore<E extends Entry>(
  whole: string,
  abridged: string,
  omissions: readonly Omission[],
  { document, record }: Edited<E>,
): { text: string; record: Named<E> } {
  const addedAt = lineAt(document.page, record.line).start;
  let [text, from, linesAbove] = ['', 0, 0];
  for (const { offset, start, end, records } of omissions) {
    const to = offset < addedAt ? offset : offset + document.text.length - abridged.length;
    text += document.text.slice(from, to) + whole.slice(start, end);
    from = to;
    if (offset < addedAt) linesAbove += records * LINES_PER_RECORD;
  }
  return {
    text: text + document.text.slice(from),
    record: { ...record, line: record.line + linesAbove, lastLine: record.lastLine + linesAbove },
  };
}
