import type { DocumentKind, Entry } from '../../../core/documents/dialect';
import { EVIDENCE } from '../../../core/documents/evidence';
import { PROGRESS } from '../../../core/documents/progress';
import { REFERENCES } from '../../../core/documents/references';
import { STEPS } from '../../../core/documents/steps';
import { loadDecisions } from '../../../store/documents/decisions';
import { loadDocument, type Loaded, type Stored } from '../../../store/documents/load';
import { loadPlan } from '../../../store/documents/plan';
import { loadTickets } from '../../../store/documents/tickets';
import { loadFailures } from '../../../store/learning/failures';
import type { Problem } from '../../../store/problem';
import type { Session } from '../../../store/sessions';
import { learningDocument } from './learning';
import { rowsOf, type SessionContext, type SliceContext } from './slice';

export const LOADERS = {
  tickets: loadTickets,
  decisions: loadDecisions,
  failures: loadFailures,
  progress: (session: Session) => loadDocument(session, PROGRESS),
  references: (session: Session) => loadDocument(session, REFERENCES),
  evidence: (session: Session) => loadDocument(session, EVIDENCE),
  steps: (session: Session) => loadDocument(session, STEPS),
} satisfies Record<DocumentKind, unknown>;

export const isDocumentKind = (name: string): name is DocumentKind => Object.hasOwn(LOADERS, name);

export function loaded({ session, readings }: SessionContext, kind: DocumentKind) {
  return readings.of<Loaded<Stored<Entry>>>(session, LOADERS[kind]);
}

export const decisions = ({ session, readings }: SliceContext) => rowsOf(readings.of(session, loadDecisions).records);

export const failures = ({ session, readings }: SliceContext) => rowsOf(readings.of(session, LOADERS.failures).records);

export const progress = ({ session, readings }: SliceContext) => rowsOf(readings.of(session, LOADERS.progress).records);

export const references = ({ session, readings }: SliceContext) =>
  rowsOf(readings.of(session, LOADERS.references).records);

export const plan = ({ session, readings }: SliceContext) => readings.of(session, loadPlan).plan;

/** The Problems panel has them all. */
const MAX_PROBLEMS = 20;

export function problems(context: SliceContext, document: string) {
  const { session, readings } = context;
  const found: { problems: readonly Problem[]; unreadable?: boolean } = isDocumentKind(document)
    ? loaded(context, document)
    : (learningDocument(context, document) ?? readings.of(session, loadPlan));
  return {
    unreadable: found.unreadable ?? false,
    total: found.problems.length,
    first: found.problems.slice(0, MAX_PROBLEMS),
  };
}
