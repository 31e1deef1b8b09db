import type { DecisionEntry } from '../../core/documents/decisions/decision';
import type { DocumentKind, DocumentType, Entry, Named } from '../../core/documents/dialect';
import { EVIDENCE } from '../../core/documents/evidence';
import { FAILURES } from '../../core/documents/failures';
import type { FailureEntry } from '../../core/documents/failures/failure';
import { PROGRESS } from '../../core/documents/progress';
import { REFERENCES } from '../../core/documents/references';
import type { TicketEntry } from '../../core/documents/tickets/ticket';
import { loggedFailures } from '../../core/logs/loggedFailures';
import { Refusal } from '../../core/refusal';
import { findIn } from '../../store/documents/find';
import { loadDocument, type Loaded, type LoadedDocument, type Stored } from '../../store/documents/load';
import { locateQuestions } from '../../store/documents/locate';
import type { LoadedPlan } from '../../store/documents/plan';
import { describeProblem } from '../../store/problem';
import type { Session } from '../../store/sessions';
import type { Workspace } from '../../store/workspace';
import { readDecisions, type Decision } from './decisions';
import { readLogs, type Logs } from './logs';
import { readPlanOf } from './plan';
import { questionsIn, type Questions } from './questions';
import { readSteps, type StepTrail } from './steps';
import { readDetailOf, readTickets, type TicketDetail, type Tickets } from './tickets';

export type Failure = Stored<FailureEntry>;

interface Failures extends Loaded<Failure> {
  /** FAILURES.md itself. */
  readonly index: LoadedDocument<FailureEntry>;
}

/** What the reader makes of a document's entry. */
type RecordOf<E extends Entry> = E extends DecisionEntry ? Decision : Stored<E>;

/** First those that only its logs hold, then its records. */
function readFailures(session: SessionReader): Failures {
  const index = loadDocument(session, FAILURES);
  const logged = loggedFailures(session.id, session.logs().logs, index.records);
  return { records: [...logged, ...index.records], problems: index.problems, unreadable: index.unreadable, index };
}

const readProgress = (session: Session) => loadDocument(session, PROGRESS);
const readReferences = (session: Session) => loadDocument(session, REFERENCES);
const readEvidence = (session: Session) => loadDocument(session, EVIDENCE);
const readQuestions = (session: Session) => questionsIn(session.workspace, locateQuestions(session));

/**
 * The one answer to "what does this session hold?". Each part is read when it is first asked for, and kept until a
 * write goes through this reader or `forget` is called, so all who are handed one reader see the same records.
 */
export class SessionReader implements Session {
  readonly workspace: Workspace;
  readonly id: string;
  readonly dir: string;
  private readonly known = new Map<unknown, unknown>();

  constructor({ workspace, id, dir }: Session) {
    [this.workspace, this.id, this.dir] = [workspace, id, dir];
  }

  plan = (): LoadedPlan => this.memo(readPlanOf);
  tickets = (): Tickets => this.memo(readTickets);
  ticketDetail = (ticket: Named<TicketEntry>): TicketDetail => readDetailOf(this, this.tickets(), ticket);
  decisions = (): Loaded<Decision> => this.memo(readDecisions);
  failures = (): Failures => this.memo(readFailures);
  progress = () => this.memo(readProgress);
  references = () => this.memo(readReferences);
  evidence = () => this.memo(readEvidence);
  steps = (): StepTrail => this.memo(readSteps);
  logs = (): Logs => this.memo(readLogs);
  questions = (): Questions => this.memo(readQuestions);

  /** The same, for a caller that handles every kind alike. */
  records(kind: DocumentKind): Loaded<Stored<Entry>> {
    if (kind !== 'steps') return this[kind]();
    const { steps, problems } = this.steps();
    return { records: steps, problems, unreadable: steps.length === 0 && problems.length > 0 };
  }

  /** Refuses an id that names no record, or several. */
  find<E extends Entry>(type: DocumentType<E>, id: string): RecordOf<E> {
    const { records, problems, unreadable } = this.records(type.kind);
    if (unreadable && records.length === 0 && problems[0])
      throw new Refusal('not-found', `No ${type.noun} ${id} in session "${this.id}". ${describeProblem(problems[0])}`);
    return findIn(this, type, records, id) as RecordOf<E>;
  }

  /** Keeps what is worked out from the records, for as long as they are kept. `read` is the key, so it needs a name. */
  memo<T>(read: (session: SessionReader) => T): T {
    if (!this.known.has(read)) this.known.set(read, read(this));
    return this.known.get(read) as T;
  }

  forget(): void {
    this.known.clear();
  }
}

export const readerOf = (session: Session): SessionReader => new SessionReader(session);
