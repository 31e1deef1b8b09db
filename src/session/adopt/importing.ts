import path from 'node:path';
import { detailFileName } from '../../core/documents/detailName';
import type { Draft } from '../../core/documents/dialect';
import { addRecords } from '../../core/documents/editing';
import { parentsFirst } from '../../core/documents/family';
import { nextId } from '../../core/documents/ids';
import { TICKETS } from '../../core/documents/tickets';
import { ticketDetailText } from '../../core/documents/tickets/detail';
import type { TicketEntry } from '../../core/documents/tickets/ticket';
import { IMPORT_SOURCES, readImport } from '../../core/imports';
import { bodyOf } from '../../core/imports/copy';
import type { ForeignTicket, Imported } from '../../core/imports/source';
import { Refusal } from '../../core/refusal';
import { maskSecrets } from '../../core/secrets';
import { isThere, projectPath } from '../../store/documents/adoptedPath';
import { detailFolder } from '../../store/documents/details';
import { cacheFor } from '../../store/documents/load';
import { locateDocument } from '../../store/documents/locate';
import { mentionsIn } from '../../store/documents/mentions';
import { TEXTS } from '../../store/documents/readFile';
import { isFolder } from '../../store/documents/recordFiles';
import { updateDocument } from '../../store/documents/update';
import { namesIn } from '../../store/files/disk';
import type { Session } from '../../store/sessions';
import { confine, confineDocument, type Workspace } from '../../store/workspace';

export interface ImportFile extends Imported {
  /** From the project's root. */
  readonly path: string;
  readonly tool: string;
}

const ANOTHER_SESSION = 'Import into a new session: pass --session with a new id.';
const PLACES = IMPORT_SOURCES.flatMap(({ places }) => places);

/** The file, or the one that a tool keeps in this folder. `undefined` if it is no such tool's. */
export function readImportFile(workspace: Workspace, place: string, tag?: string): ImportFile | undefined {
  const inside = PLACES.flatMap((usual) =>
    usual.split('/').map((_, at, names) => path.join(place, ...names.slice(at))),
  );
  const file = isFolder(confine(workspace, place)) ? inside.find(isThere) : place;
  const text = file && /\.jsonl?$/i.test(file) ? TEXTS.read(workspace, confine(workspace, file))?.value : undefined;
  const imported = text === undefined ? undefined : readImport(text, tag);
  return file && imported ? { ...imported, path: projectPath(workspace, file) } : undefined;
}

const originOf = ({ origin }: Imported, id: string): string => `${origin}/${id}`;

/** Those of which there is no copy among `present`, each followed by its parts. */
export function notYetImported(imported: Imported, present: readonly TicketEntry[]): ForeignTicket[] {
  const origins = new Set(present.map(({ importedFrom }) => importedFrom));
  return parentsFirst(imported.tickets)
    .map(({ record }) => record)
    .filter(({ id }) => !origins.has(originOf(imported, id)));
}

/** Copies the tickets that the session does not have yet, in one write. Gives them, with their new ids. */
export async function importTickets(session: Session, imported: Imported, date: string): Promise<Draft<TicketEntry>[]> {
  const { workspace } = session;
  const location = locateDocument(session, 'tickets');
  if (location.adopted)
    throw new Refusal(
      'invalid',
      `Session "${session.id}" keeps its tickets in ${location.link ?? ''}, which is adopted.`,
      ANOTHER_SESSION,
    );
  const isMentioned = mentionsIn(session, 'tickets');
  const folder = detailFolder(location, TICKETS);
  const origin = (id: string): string => originOf(imported, id);
  return updateDocument(session, location.file, (present) => {
    const { language } = workspace.settings;
    const text = present?.trim() ? present : TICKETS.template(language);
    const document = cacheFor(TICKETS, location).parseText(workspace, confineDocument(workspace, location.file), text);
    const detailLanguage = document.dialect.detailLanguage?.(document.page, language);
    if (!detailLanguage)
      throw new Refusal('unsafe-edit', `The tickets of session "${session.id}" are no checkbox list.`, ANOTHER_SESSION);
    const ids = new Map(document.records.flatMap(({ id, importedFrom }) => (importedFrom ? [[importedFrom, id]] : [])));
    const fresh = notYetImported(imported, document.records);
    const used = `${text}\n${namesIn(folder).join('\n').replace(/(\d)-/g, '$1 ')}`;
    let numbered = document.records.flatMap(({ id, derived }) => (derived ? [] : id));
    for (const ticket of fresh) {
      const id = nextId(numbered, TICKETS.idPrefix, (candidate) => isMentioned(candidate, used));
      ids.set(origin(ticket.id), id);
      numbered = [id];
    }
    const copies = fresh.map((ticket) => {
      const { status, reason, after, parent } = ticket;
      const [title, body] = [maskSecrets(ticket.title), maskSecrets(bodyOf(ticket, detailLanguage))];
      const id = ids.get(origin(ticket.id)) ?? '';
      const name = detailFileName(id, title);
      const detail = ticketDetailText({ id, title, date, body }, detailLanguage);
      const draft = {
        ...{ id, title, status, reason },
        after: after.flatMap((other) => ids.get(origin(other)) ?? []),
        parent: parent && ids.get(origin(parent)),
        importedFrom: origin(ticket.id),
        detail: `tickets/${name}`,
      };
      const file = confineDocument(workspace, path.join(folder, name));
      return { draft, file: { path: file, text: detail.replaceAll('\n', document.page.eol) } };
    });
    const drafts = copies.map(({ draft }) => draft);
    return {
      text: drafts.length > 0 ? addRecords(document, drafts, language).text : present,
      create: copies.map(({ file }) => file),
      result: drafts,
    };
  });
}
