import { scan } from '../markdown/page';
import { DECISIONS } from './decisions';
import type { DecisionEntry } from './decisions/decision';
import { titleLine } from './detailFile';
import type { DocumentType, Entry } from './dialect';
import { readDocument, type Document } from './document';
import { FAILURES } from './failures';
import type { FailureEntry } from './failures/failure';
import { failedSections } from './failures/find';
import { PROGRESS } from './progress';
import type { ProgressEntry } from './progress/progress';
import { STEPS } from './steps';
import { TICKETS } from './tickets';
import type { TicketEntry } from './tickets/ticket';

interface Signs {
  readonly type: DocumentType<Entry>;
  /** What such a file is called, or titled. */
  readonly name: RegExp;
  /** Whether a record shows what only this kind has. */
  shows(record: Entry): boolean;
}

/** Where two names match, the earlier wins: a "decision log" is no log. */
const SIGNS: readonly Signs[] = [
  {
    type: FAILURES,
    name: /fail(?:ed|ures?)|dead.?ends?|hand.?off|실패|인수인계/i,
    shows: (record: FailureEntry) => record.why !== undefined && /^F-/.test(record.id ?? ''),
  },
  {
    type: DECISIONS,
    name: /decisions?|(?<![a-z])adrs?(?![a-z])|결정/i,
    shows: (record: DecisionEntry) =>
      (record.decision ?? record.alternatives) !== undefined || /^(?:ADR|DEC|D)-/.test(record.id ?? ''),
  },
  {
    type: TICKETS,
    name: /tickets?|tasks?|to.?dos?|backlog|issues|roadmap|plans?(?![a-z])|checklist|^work\.|티켓|할.?일|작업.?목록|백로그/i,
    shows: (record: TicketEntry) => record.status !== 'unknown' || /^[A-Z]+-\d/.test(record.id ?? ''),
  },
  {
    type: PROGRESS,
    name: /progress|journal|(?:session|work|dev).?log|^session\.|^context-\d|일지|진행/i,
    shows: (record: ProgressEntry) => record.date !== undefined,
  },
];

export const typeNamed = (name: string): DocumentType<Entry> | undefined =>
  SIGNS.find((signs) => signs.name.test(name.normalize('NFC')))?.type;

/** The file read as the kind that its name says, else its title, else most of its records. */
export function readAsLikeliest(fileName: string, text: string): Document<Entry> | undefined {
  const steps = /session.progress/i.test(fileName) ? readDocument(STEPS, text) : undefined;
  if (steps?.records.some(({ command }) => command.startsWith('/'))) return steps;
  const named = typeNamed(fileName) ?? typeNamed(titleLine(scan(text))?.content ?? '');
  const document = named && readDocument(named, text);
  // Many a PROGRESS.md is a checklist.
  const isOther =
    named === FAILURES
      ? document && isHandoffWithout(fileName, document)
      : named === PROGRESS && document?.unrecognised;
  if (document && !isOther) return document;
  const [best] = SIGNS.map((signs) => {
    const read = readDocument(signs.type, text);
    return {
      read,
      count:
        read.dialect === DECISIONS.wholeFile ? Infinity : read.records.filter((record) => signs.shows(record)).length,
    };
  }).sort((a, b) => b.count - a.count);
  return best?.count ? best.read : named === PROGRESS ? document : undefined;
}

/** A handoff holds failed attempts only in a section of that name: its other bullets are none. */
const isHandoffWithout = (fileName: string, { page }: Document<Entry>): boolean =>
  !/fail|dead|실패/i.test(`${fileName} ${titleLine(page)?.content ?? ''}`.normalize('NFC')) &&
  failedSections(page).length === 0;
