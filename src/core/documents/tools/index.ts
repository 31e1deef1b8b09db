import { sectionAt } from '../../markdown/outline';
import { lineAt, problemAt, type Line, type Page } from '../../markdown/page';
import { findDate } from '../../time';
import { DECISIONS } from '../decisions';
import type { DecisionEntry } from '../decisions/decision';
import { bullets, headings } from '../decisions/dialects';
import { decisionHeadings } from '../decisions/find';
import { list } from '../decisions/list';
import { DECISION_STATUS } from '../decisions/words';
import { titleLine } from '../detailFile';
import type { DialectReading, DocumentKind, DocumentType, Entry } from '../dialect';
import { readInBestDialect } from '../document';
import { failedSections } from '../failures/find';
import { leadingId } from '../ids';
import { typeNamed } from '../kindOfFile';
import { findStatusField } from '../status/field';
import { ticketFile } from '../tickets/ticketFile';
import { readToolDecisions } from './decisions';
import { readToolFailures } from './failures';
import { isRuleBook, plainPath, toolOf, toolOfFolder } from './recognise';
import { readToolTickets } from './tickets';
import type { Tool } from './tool';
import { DECISIONS_HEADING } from './tools';
import { headed, isUnder, onView, sectionsUnder, viewOf } from './view';

type Reader = (page: Page, file: string, tool: Tool | undefined) => DialectReading<Entry> | undefined;

const READERS: Readonly<Partial<Record<DocumentKind, Reader>>> = {
  tickets: (page, _file, tool) => tool && readToolTickets(page, tool.tickets),
  decisions: (page, file, tool) =>
    tool?.decisions ? readToolDecisions(page, tool.decisions) : decisionsAmongOtherThings(page, file),
  failures: (page, _file, tool) =>
    tool?.failures && failedSections(page).length === 0 ? readToolFailures(page, tool.failures) : undefined,
};

/** A kind of document as it is read at `link`, an adopted file or folder. With no link, it is the session's own. */
export function adoptedType<E extends Entry>(type: DocumentType<E>, link: string | undefined): DocumentType<E> {
  const read = READERS[type.kind];
  if (!read || link === undefined) return type;
  const file = plainPath(link);
  const words = toolOfFolder(file)?.tickets.words;
  return {
    ...type,
    ...(type.kind === 'tickets' && words && { wholeFile: ticketFile(words) }),
    readAdopted: (page) => (isRuleBook(file, page) ? ruleBook(type, page) : read(page, file, toolOf(file, page))),
  } as DocumentType<E>;
}

function ruleBook(type: DocumentType<Entry>, page: Page): DialectReading<Entry> {
  const problem = problemAt(
    { index: 0 },
    'This file says how to write an ExecPlan, and is none. Adopt a plan instead.',
  );
  const nothing = viewOf(page, () => undefined);
  return { ...onView(nothing, (view) => readInBestDialect(type, view)), problems: [problem] };
}

/**
 * In a file that is not called a decision log, the decisions are those in its section for them. With no such
 * section, what the readers are in doubt about is only proposed, so that it is never briefed as settled.
 */
function decisionsAmongOtherThings(page: Page, file: string): DialectReading<DecisionEntry> | undefined {
  const names = [file.slice(file.lastIndexOf('/') + 1), titleLine(page)?.content ?? ''];
  if (names.some((name) => typeNamed(name) === DECISIONS)) return undefined;
  const plain = readInBestDialect(DECISIONS, page);
  if (plain.dialect === DECISIONS.wholeFile || plain.dialect === list) return undefined;
  const firsts = plain.entries.map(({ line }) => lineAt(page, line));
  const outside = firsts.filter((line) => !isUnder(sectionAt(page, line), headed(DECISIONS_HEADING)));
  const isLog = outside.some(({ content }) => /^(?:AD|D)/.test(leadingId(content)?.id ?? ''));
  if (isLog || (firsts.length > 0 && outside.length === 0)) return undefined;
  if (sectionsUnder(page, DECISIONS_HEADING).length > 0) return readToolDecisions(page, { section: DECISIONS_HEADING });
  const isMarked = (line: Line): boolean => (leadingId(line.content) ?? findDate(line.content)) !== undefined;
  const isUnsure =
    plain.dialect === headings
      ? !decisionHeadings(page).sure
      : plain.dialect === bullets &&
        !firsts.some(isMarked) &&
        new Set(firsts.map((line) => sectionAt(page, line))).size > 1;
  if (!isUnsure || !firsts[0]) return undefined;
  const isSaid = ({ line, lastLine }: DecisionEntry): boolean =>
    findStatusField(page, DECISION_STATUS, line, lastLine, 4) !== undefined;
  return {
    ...plain,
    entries: plain.entries.map((entry) =>
      entry.status === 'active' && !isSaid(entry) ? { ...entry, status: 'proposed' } : entry,
    ),
    problems: [problemAt(firsts[0], UNSURE)],
  };
}

const UNSURE =
  'Nothing marks these as decisions, so they are shown as proposed. Put those that are settled under a "Decisions" heading.';
