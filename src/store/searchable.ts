import path from 'node:path';
import { bodyStart } from '../core/documents/detailFile';
import type { DocumentType, Entry } from '../core/documents/dialect';
import { EVIDENCE } from '../core/documents/evidence';
import { FAILURES } from '../core/documents/failures';
import { PROGRESS } from '../core/documents/progress';
import { REFERENCES } from '../core/documents/references';
import { TICKETS } from '../core/documents/tickets';
import { scan } from '../core/markdown/page';
import type { Passage, Searchable } from '../core/search/search';
import { FolderCache } from './cache/folder';
import { loadDecisions } from './documents/decisions';
import { detailFolder, pairDetails } from './documents/details';
import { loadDocument, type Stored } from './documents/load';
import { loadPlan, planFile } from './documents/plan';
import { readStoreFile } from './documents/readFile';
import { withForgotten, type Ticket } from './documents/tickets';
import { FileCache } from './files/cache';
import { relativePath } from './files/disk';
import { lessonRecords, logRecords, questionRecords } from './learning/searchable';
import { loadSteps } from './packet/steps';
import type { Session } from './sessions';

type Found = Omit<Searchable, 'session' | 'kind'>;

/** Every kind of record that is searched. */
const SOURCES = {
  plan: planRecords,
  references: (session) => fieldRecords(session, REFERENCES),
  progress: (session) => fieldRecords(session, PROGRESS),
  steps: (session) =>
    loadSteps(session).steps.map(({ id, title, file, line }) => ({ id, title, file, line, passages: [] })),
  evidence: (session) =>
    loadDocument(session, EVIDENCE).records.map(({ kind, hash, base, ...record }) => withFields(record)),
  questions: questionRecords,
  logs: logRecords,
  memory: lessonRecords,
  tickets: ticketRecords,
  failures: (session) =>
    loadDocument(session, FAILURES).records.map((failure) => ({
      ...withFields(failure),
      status: failure.resolved ? 'resolved' : undefined,
    })),
  decisions: (session) =>
    loadDecisions(session).records.map((decision) => ({
      ...withFields(decision, decision.detailFile),
      status: decision.status,
    })),
} satisfies Record<string, (session: Session) => Found[]>;

export type SearchKind = keyof typeof SOURCES;
export const SEARCH_KINDS = Object.keys(SOURCES) as SearchKind[];

export function searchableRecords(
  sessions: readonly Session[],
  kinds: readonly SearchKind[] = SEARCH_KINDS,
): Searchable<SearchKind>[] {
  const records: Searchable<SearchKind>[] = [];
  for (const session of sessions)
    for (const kind of SEARCH_KINDS) {
      // Every session has the same memory.
      if (!kinds.includes(kind) || (kind === 'memory' && session !== sessions[0])) continue;
      const owner = { session: session.id, kind };
      SOURCES[kind](session).forEach((record) => records.push(Object.assign(record, owner)));
    }
  return records;
}

/** Values that say where a record is or what state it is in, and would match every record alike. */
const NOT_TEXT = new Set(['id', 'title', 'status', 'by', 'file', 'detail', 'detailFile']);

/** The values of its fields, without their labels. */
function withFields(record: Stored<Entry>, detailFile?: string): Found {
  const { id, title, file, line } = record;
  const texts: string[] = [];
  for (const key in record) {
    const value: unknown = NOT_TEXT.has(key) ? undefined : record[key as keyof Entry];
    if (typeof value === 'string') texts.push(value);
    else if (Array.isArray(value)) texts.push(...value.filter((part) => typeof part === 'string'));
  }
  const text = texts.join('\n').normalize('NFC');
  return { id, title, file, line, passages: [{ text, file: detailFile ?? file, line: detailFile ? 1 : line }] };
}

function fieldRecords<E extends Entry>(session: Session, type: DocumentType<E>): Found[] {
  return loadDocument(session, type).records.map((record) => withFields(record));
}

/** What follows the front matter and the title, after the number of its first line and a space. */
function bodyOf(text: string): string {
  const page = scan(text);
  const start = bodyStart(page);
  return `${start + 1} ${text.slice(page.lines[start]?.start ?? text.length).normalize('NFC')}`;
}

const BODIES = new FileCache(bodyOf);
const TICKET_BODIES = new FolderCache('bodies', bodyOf);

const passagesOf = (body: string | undefined, file: string): Passage[] =>
  body ? [{ text: body.slice(body.indexOf(' ') + 1), line: parseInt(body), file, verbatim: true }] : [];

function passagesIn({ workspace }: Session, absolute: string): Passage[] {
  const { value, file } = readStoreFile(workspace, absolute, BODIES);
  return passagesOf(value, file);
}

function planRecords(session: Session): Found[] {
  const { plan, file } = loadPlan(session);
  const passages = passagesIn(session, planFile(session));
  return passages.length > 0 ? [{ id: 'plan', title: plan.goal, file, line: 1, passages }] : [];
}

/** Gives the body of the detail file at one of a pairing's places. */
function detailReader(session: Session, folder: string, names: readonly string[]) {
  const bodies = TICKET_BODIES.read(session.workspace, folder, names);
  const inFolder = `${relativePath(session.workspace.root, folder)}/`;
  return (place: number | string | undefined): Passage[] => {
    if (typeof place !== 'number') return place ? passagesIn(session, place) : [];
    const name = names[place] ?? '';
    return bodies[place] ? passagesOf(bodies[place], inFolder + name) : passagesIn(session, path.join(folder, name));
  };
}

function ticketRecords(session: Session): Found[] {
  const index = loadDocument(session, TICKETS);
  const pairing = pairDetails(session, TICKETS, index);
  const detailAt = detailReader(session, detailFolder(index.location, TICKETS), pairing.names);
  let lines: string[] | undefined;
  const textBelow = ({ detail, line, lastLine }: Ticket): string =>
    (lines ??= index.document?.text.split(/\r\n|\n|\r/) ?? [])
      .slice(line, lastLine)
      .map((text) => (detail !== undefined && text.includes(detail) ? '' : text.normalize('NFC')))
      .join('\n');
  return withForgotten(session, index, pairing).records.map((ticket, at) => {
    const { id, title, status, reason, detail, file, line, lastLine } = ticket;
    const passages = detailAt(file === index.file ? pairing.places[at] : path.join(session.workspace.root, file));
    if (reason) passages.unshift({ text: reason, file, line });
    // Below most tickets stands only the link.
    if (lastLine > line + (detail ? 1 : 0))
      passages.push({ text: textBelow(ticket), file, line: line + 1, verbatim: true });
    return { id, title, status, file, line, passages };
  });
}
