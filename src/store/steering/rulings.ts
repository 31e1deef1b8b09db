import { printsOf, type PrintedKind } from '../../core/briefing/prints';
import { FAILURES } from '../../core/documents/failures';
import type { FailureEntry } from '../../core/documents/failures/failure';
import { readOrDerive, type Watch } from '../cache/derived';
import { oncePerMoment } from '../cache/moment';
import { keepsEveryReading } from '../cache/shelf';
import { loadDecisions, type Decision } from '../documents/decisions';
import { loadDocument, type Stored } from '../documents/load';
import { watchDocument } from '../documents/sources';
import type { Session } from '../sessions';
import { hashOfPrints } from './digest';

/** Decisions and failed attempts. */
export interface Rulings {
  readonly decisions: readonly Decision[];
  readonly failures: readonly Stored<FailureEntry>[];
  readonly unreadable: readonly PrintedKind[];
}

interface PrintedRulings extends Rulings {
  readonly decisionPrints: string;
  readonly failurePrints: string;
  readonly rulesRevision: string;
}

function readRulings(session: Session): Rulings {
  const documents = { decision: loadDecisions(session), failure: loadDocument(session, FAILURES) };
  return {
    decisions: documents.decision.records,
    failures: documents.failure.records,
    unreadable: (['decision', 'failure'] as const).filter((kind) => documents[kind].unreadable),
  };
}

export function readPrintedRulings(session: Session, watch?: Watch): PrintedRulings {
  if (watch) for (const name of ['decisions', 'failures'] as const) watchDocument(session, name, watch);
  const rulings = readRulings(session);
  const decisionPrints = printsOf('decision', rulings.decisions);
  const failurePrints = printsOf('failure', rulings.failures);
  return { ...rulings, decisionPrints, failurePrints, rulesRevision: hashOfPrints(decisionPrints, failurePrints) };
}

/** To check a thousand decisions' files takes a fraction of the time that it takes to join them with their index. */
export const loadPrintedRulings = (session: Session): PrintedRulings =>
  oncePerMoment(`rulings ${session.dir}`, () =>
    keepsEveryReading()
      ? readOrDerive(session.workspace, `${session.id}/rulings`, (watch) => readPrintedRulings(session, watch))
      : readPrintedRulings(session),
  );

export const loadRulings = (session: Session): Rulings =>
  keepsEveryReading() ? loadPrintedRulings(session) : readRulings(session);
