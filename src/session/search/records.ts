import path from 'node:path';
import { bodyStart } from '../../core/documents/detailFile';
import type { Entry } from '../../core/documents/dialect';
import { TICKETS } from '../../core/documents/tickets';
import { scan } from '../../core/markdown/page';
import type { Passage, Searchable } from '../../core/search/search';
import { FileCache } from '../../store/cache/file';
import { FolderCache } from '../../store/cache/folder';
import { detailFolder } from '../../store/documents/details';
import type { Stored } from '../../store/documents/load';
import { readStoreFile } from '../../store/documents/readFile';
import { relativePath } from '../../store/files/disk';
import { planFile } from '../../store/layout';
import { PERSON, type Caller } from '../../store/state/conversations';
import type { SessionReader } from '../reader';
import type { Ticket } from '../reader/tickets';
import { lessonRecords, logRecords, questionRecords, saidRecords } from './others';

type Found = Omit<Searchable, 'session' | 'kind'>;

/** Every kind of record that is searched. */
const SOURCES = {
  plan: planRecords,
  references: (session) => session.references().records.map((record) => withFields(record)),
  progress: (session) => session.progress().records.map((record) => withFields(record)),
  steps: (session) =>
    session.steps().steps.map(({ id, title, file, line }) => ({ id, title, file, line, passages: [] })),
  evidence: (session) => session.evidence().records.map(({ kind, hash, base, ...record }) => withFields(record)),
  questions: questionRecords,
  logs: logRecords,
  memory: lessonRecords,
  tickets: ticketRecords,
  failures: (session) =>
    session.failures().records.map((failure) => ({
      ...withFields(failure),
      status: failure.resolved ? 'resolved' : undefined,
    })),
  decisions: (session) =>
    session.decisions().records.map((decision) => ({
      ...withFields(decision, decision.detailFile),
      status: decision.status,
    })),
  said: saidRecords,
} satisfies Record<string, (session: SessionReader, caller: Caller) => Found[]>;

export type SearchKind = keyof typeof SOURCES;
export const SEARCH_KINDS = Object.keys(SOURCES) as SearchKind[];

export function searchableRecords(
  sessions: readonly SessionReader[],
  kinds: readonly SearchKind[] = SEARCH_KINDS,
  caller: Caller = PERSON,
): Searchable<SearchKind>[] {
  const records: Searchable<SearchKind>[] = [];
  for (const session of sessions)
    for (const kind of SEARCH_KINDS) {
      // Every session has the same memory.
      if (!kinds.includes(kind) || (kind === 'memory' && session !== sessions[0])) continue;
      const owner = { session: session.id, kind };
      SOURCES[kind](session, caller).forEach((record) => records.push(Object.assign(record, owner)));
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

function passagesIn({ workspace }: SessionReader, absolute: string): Passage[] {
  const { value, file } = readStoreFile(workspace, absolute, BODIES);
  return passagesOf(value, file);
}

function planRecords(session: SessionReader): Found[] {
  const { plan, file } = session.plan();
  const passages = passagesIn(session, planFile(session));
  return passages.length > 0 ? [{ id: 'plan', title: plan.goal, file, line: 1, passages }] : [];
}

/** Gives the body of the detail file at one of a pairing's places. */
function detailReader(session: SessionReader, folder: string, names: readonly string[]) {
  const bodies = TICKET_BODIES.read(session.workspace, folder, names);
  const inFolder = `${relativePath(session.workspace.root, folder)}/`;
  return (place: number | string | undefined): Passage[] => {
    if (typeof place !== 'number') return place ? passagesIn(session, place) : [];
    const name = names[place] ?? '';
    return bodies[place] ? passagesOf(bodies[place], inFolder + name) : passagesIn(session, path.join(folder, name));
  };
}

function ticketRecords(session: SessionReader): Found[] {
  const { records, index, pairing } = session.tickets();
  const detailAt = detailReader(session, detailFolder(index.location, TICKETS), pairing.names);
  let lines: string[] | undefined;
  const textBelow = ({ detail, line, lastLine }: Ticket): string =>
    (lines ??= index.document?.text.split(/\r\n|\n|\r/) ?? [])
      .slice(line, lastLine)
      .map((text) => (detail !== undefined && text.includes(detail) ? '' : text.normalize('NFC')))
      .join('\n');
  return records.map((ticket, at) => {
    const { id, title, status, reason, detail, file, line, lastLine } = ticket;
    const passages = detailAt(file === index.file ? pairing.places[at] : path.join(session.workspace.root, file));
    if (reason) passages.unshift({ text: reason, file, line });
    // Below most tickets stands only the link.
    if (lastLine > line + (detail ? 1 : 0))
      passages.push({ text: textBelow(ticket), file, line: line + 1, verbatim: true });
    return { id, title, status, file, line, passages };
  });
}
