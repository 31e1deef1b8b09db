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
import { loadDecisions } from './documents/decisions';
import { detailFolder, pairDetails } from './documents/details';
import { loadDocument, type Stored } from './documents/load';
import { loadPlan, planFile } from './documents/plan';
import { readStoreFile, type FileReading } from './documents/readFile';
import { folderReader } from './documents/readFolder';
import { withForgotten, type Ticket } from './documents/tickets';
import { FileCache } from './files/cache';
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
  return sessions.flatMap((session, index) =>
    // Every session has the same memory.
    SEARCH_KINDS.filter((kind) => kinds.includes(kind) && (kind !== 'memory' || index === 0)).flatMap((kind) =>
      SOURCES[kind](session).map((record) => Object.assign(record, { session: session.id, kind })),
    ),
  );
}

/** Values that say where a record is or what state it is in, and would match every record alike. */
const NOT_TEXT = new Set(['id', 'title', 'status', 'by', 'file', 'detail', 'detailFile']);

/** The values of its fields, without their labels. */
function withFields(record: Stored<Entry>, detailFile?: string): Found {
  const { id, title, file, line } = record;
  const text = Object.entries(record)
    .flatMap(([key, value]: [string, unknown]) => (NOT_TEXT.has(key) ? [] : value))
    .filter((value) => typeof value === 'string')
    .join('\n')
    .normalize('NFC');
  return { id, title, file, line, passages: [{ text, file: detailFile ?? file, line: detailFile ? 1 : line }] };
}

function fieldRecords<E extends Entry>(session: Session, type: DocumentType<E>): Found[] {
  return loadDocument(session, type).records.map((record) => withFields(record));
}

/** What follows the front matter and the title. */
function bodyOf(text: string): { text: string; line: number } {
  const page = scan(text);
  const start = bodyStart(page);
  return { text: text.slice(page.lines[start]?.start ?? text.length).normalize('NFC'), line: start + 1 };
}

const BODIES = new FileCache(bodyOf);
const bodiesIn = folderReader('bodies', bodyOf);

const passagesOf = ({ file, value }: FileReading<ReturnType<typeof bodyOf>>): Passage[] =>
  value ? [{ text: value.text, line: value.line, file, verbatim: true }] : [];

function planRecords(session: Session): Found[] {
  const { plan, file } = loadPlan(session);
  const passages = passagesOf(readStoreFile(session.workspace, planFile(session), BODIES));
  return passages.length > 0 ? [{ id: 'plan', title: plan.goal, file, line: 1, passages }] : [];
}

function ticketRecords(session: Session): Found[] {
  const index = loadDocument(session, TICKETS);
  const pairing = pairDetails(session, TICKETS, index);
  const detailBody = bodiesIn(session.workspace, detailFolder(index.location, TICKETS));
  let lines: string[] | undefined;
  const textBelow = ({ detail, line, lastLine }: Ticket): string =>
    (lines ??= index.document?.text.split(/\r\n|\n|\r/) ?? [])
      .slice(line, lastLine)
      .map((text) => (detail !== undefined && text.includes(detail) ? '' : text.normalize('NFC')))
      .join('\n');
  return withForgotten(session, index, pairing).records.map((ticket) => {
    const { id, title, status, reason, detail, file, line, lastLine } = ticket;
    const detailFile = file === index.file ? pairing.files.get(line) : path.join(session.workspace.root, file);
    const passages = detailFile ? passagesOf(detailBody(detailFile)) : [];
    if (reason) passages.unshift({ text: reason, file, line });
    // Below most tickets stands only the link.
    if (lastLine > line + (detail ? 1 : 0))
      passages.push({ text: textBelow(ticket), file, line: line + 1, verbatim: true });
    return { id, title, status, file, line, passages };
  });
}
