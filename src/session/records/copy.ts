import fs from 'node:fs';
import path from 'node:path';
import { DECISIONS } from '../../core/documents/decisions';
import { decisionDetailText } from '../../core/documents/decisions/detail';
import { detailFileName } from '../../core/documents/detailName';
import type { DocumentType, Draft, Entry, Named } from '../../core/documents/dialect';
import { readDocument } from '../../core/documents/document';
import { addRecords } from '../../core/documents/editing';
import { FAILURES } from '../../core/documents/failures';
import { idKey, nextId } from '../../core/documents/ids';
import { TICKETS } from '../../core/documents/tickets';
import { ticketDetailText } from '../../core/documents/tickets/detail';
import { isOpen } from '../../core/documents/tickets/ticket';
import { locateDocument } from '../../store/documents/locate';
import { updateDocument } from '../../store/documents/update';
import type { Session } from '../../store/sessions';
import type { SessionReader } from '../reader';

const keepsId = (record: Named<Entry>): boolean => !record.derived && /^[A-Za-z]+-\d+$/.test(record.id);

/** Fills a new, empty session with what still matters in another. Ids are kept, so that references between the copies hold. */
export async function copyLiveRecords(source: SessionReader, target: Session, date: string): Promise<void> {
  const { language } = target.workspace.settings;
  const origin = (record: Named<Entry> & { from?: string }): string => record.from ?? `${source.id}/${record.id}`;

  const open = source.tickets().records.filter((ticket) => isOpen(ticket.status));
  const copied = new Set(open.filter(keepsId).map(({ id }) => idKey(id)));
  // A link to a ticket that stays behind would name nothing here, or a later ticket that gets its id.
  const onlyCopied = (ids: readonly string[] | undefined) => ids?.filter((id) => copied.has(idKey(id)));

  await copyInto(target, TICKETS, open, (ticket, id) => {
    const { title, status, reason, after } = ticket;
    const detail = source.ticketDetail(ticket);
    return {
      draft: { id, title, status, reason, after: onlyCopied(after) },
      detail: ticketDetailText(
        { id, title, date: detail.date ?? date, body: detail.body, from: origin(ticket) },
        language,
      ),
    };
  });
  await copyInto(
    target,
    DECISIONS,
    source.decisions().records.filter((decision) => decision.status === 'active'),
    (decision, id) => {
      const { title, status } = decision;
      // What it superseded stays behind.
      return {
        draft: { id, title, status },
        detail: decisionDetailText(
          id,
          title,
          { ...decision, supersedes: [], tickets: onlyCopied(decision.tickets), from: origin(decision) },
          language,
        ),
      };
    },
  );
  await copyInto(
    target,
    FAILURES,
    source.failures().records.filter((failure) => !failure.resolved),
    (failure, id) => ({ draft: { ...failure, id, tickets: onlyCopied(failure.tickets), from: origin(failure) } }),
  );
}

function copyInto<E extends Entry, R extends Named<E>>(
  target: Session,
  type: DocumentType<E>,
  records: readonly R[],
  copy: (record: R, id: string) => { draft: Draft<E>; detail?: string },
): Promise<void> {
  const { language } = target.workspace.settings;
  const ids = records.filter(keepsId).map((record) => record.id);
  const freshId = (): string => {
    ids.push(nextId(ids, type.idPrefix));
    return ids.at(-1) ?? '';
  };
  const copies = records.map((record) => {
    const id = keepsId(record) ? record.id : freshId();
    const { draft, detail } = copy(record, id);
    const link = `${type.kind}/${detailFileName(id, record.title)}`;
    return detail === undefined
      ? { draft, create: [] }
      : { draft: { ...draft, detail: link }, create: [{ path: path.join(target.dir, link), text: detail }] };
  });
  return updateDocument(target, locateDocument(target, type.kind).file, (text = type.template(language)) => {
    // A copy that was killed may have got this far, or have written the detail files alone.
    const present = readDocument(type, text);
    const titles = new Set(present.records.map(({ title }) => title));
    const missing = copies.filter(({ draft }) => !titles.has(draft.title));
    const document = addRecords(
      present,
      missing.map(({ draft }) => draft),
      language,
    );
    const create = missing.flatMap((each) => each.create).filter((file) => !fs.existsSync(file.path));
    return { text: document.page.text, create, result: undefined };
  });
}
