import type { Entry, Named } from '../documents/dialect';
import { idKey, mentionedIds } from '../documents/ids';
import type { SessionState } from './state';

type Records = Pick<SessionState, 'tickets' | 'decisions' | 'current'>;
type Known = Named<Entry> & { readonly status: string };

const ENDED = new Set(['done', 'dropped', 'superseded']);

const plain = (text: string): string => text.toLowerCase().replace(/^[✓…\s]+|[.\s]+$/g, '');

/** The tickets and decisions that a line of free text names, by id or by being their title. */
function namedIn(line: string, { tickets, decisions }: Records): Known[] {
  const [keys, title] = [new Set(mentionedIds(line).map(idKey)), plain(line)];
  // Most of a thousand records are ruled out by their number or their title's length.
  const numbers = [...keys].map((key) => /\d+$/.exec(key)?.[0] ?? '');
  const isNamed = (record: Known): boolean =>
    (record.title.length === title.length && record.title.toLowerCase() === title) ||
    (numbers.some((number) => record.id.endsWith(number)) && keys.has(idKey(record.id)));
  return [...tickets.filter(isNamed), ...decisions.filter(isNamed)];
}

/** The line is a record's own label, which the briefing gives in its place and with its present status. */
function isLabel(line: string, record: Known): boolean {
  const text = plain(line).replace(/^(?:start|begin|do|finish|continue) /, '');
  const [id, title] = [record.id.toLowerCase(), plain(record.title)];
  return (
    text === title || text === id || text === `${id} ${title}` || (/^[✓…] /.test(line) && text.startsWith(`${id} `))
  );
}

/** A line that names a record which has ended since says so, lest it bring that record back. */
const withEnds = (line: string, named: readonly Known[], ended: ReadonlySet<string>): string =>
  line + named.flatMap(({ id, status }) => (ended.has(status) ? ` (${id} is ${status} now)` : [])).join('');

/** The step is the work of its tickets, where "Deploy what T-002 built" is more than that, and all of them have ended. */
function isSpent(step: string, named: readonly Known[]): boolean {
  const text = plain(step).replace(/^(?:start|begin|do|redo|finish|continue|resume|implement|work on) /, '');
  const isSubject = ({ id, title }: Known): boolean =>
    text.startsWith(id.toLowerCase()) || text.startsWith(plain(title));
  return named.some(isSubject) && named.every(({ status }) => status === 'done' || status === 'dropped');
}

/** Next steps, less those that were no more than tickets which have ended since, or the one in progress. */
export const liveSteps = (steps: readonly string[], records: Records): string[] =>
  steps.flatMap((step) => {
    const named = namedIn(step, records);
    return isSpent(step, named) ||
      named.some((record) => (ENDED.has(record.status) || record === records.current?.ticket) && isLabel(step, record))
      ? []
      : withEnds(step, named, ENDED);
  });

/** Lines of a log, less those that only repeat a record. */
export const withoutRecords = (lines: readonly string[], records: Records): string[] =>
  lines.flatMap((line) => {
    const named = namedIn(line, records);
    return named.some((record) => isLabel(line, record))
      ? []
      : withEnds(line, named, new Set(['dropped', 'superseded']));
  });

/** The first ticket still to do that the next steps name. */
export function ticketUpNext<Ticket extends Known>(
  steps: readonly string[],
  tickets: readonly Ticket[],
): Ticket | undefined {
  for (const key of steps.flatMap((step) => mentionedIds(step)).map(idKey)) {
    const ticket = tickets.find(({ id, status }) => status === 'todo' && idKey(id) === key);
    if (ticket) return ticket;
  }
  return undefined;
}
