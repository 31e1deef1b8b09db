import { quote } from '../../core/briefing/quote';
import { REFERENCES } from '../../core/documents/references';
import { AUTHORITIES, rankOf } from '../../core/packet/authority';
import { attemptNumber } from '../../core/packet/verdict';
import { maskSecrets } from '../../core/secrets';
import { loadDocument } from '../documents/load';
import { loadPlan } from '../documents/plan';
import type { Session } from '../sessions';
import type { Role } from '../state/conversations';
import { contractPins } from './briefing';
import { loadEvidence, type Evidence, type SessionEvidence } from './evidence';
import { retrievedFrom, withinBytes, type Retrieved } from './expand';
import { readBudget } from './meter';
import { readSource } from './sources';
import { gateStatuses, readVerdicts } from './verdicts';

const masked = <T>(value: T): T =>
  JSON.parse(JSON.stringify(value, (_, part: unknown) => (typeof part === 'string' ? maskSecrets(part) : part))) as T;

function stateOf(session: Session, { hypothesis, stale }: SessionEvidence) {
  const verdicts = readVerdicts(session);
  const budget = readBudget(session, loadPlan(session).plan.budget);
  return {
    hypothesis: hypothesis?.title ?? null,
    attempt: attemptNumber(verdicts),
    lastVerdict: verdicts.at(-1) ?? null,
    remainingGates: gateStatuses(session).flatMap(({ name, status }) => (status === 'passed' ? [] : [name])),
    remainingActions: budget.actions?.left ?? null,
    remainingSeconds: budget.seconds?.left ?? null,
    stale,
  };
}

const itemOf = ({ id, source, hash, authority, version, scope, verified, expires, freshness }: Evidence) => ({
  id,
  path: source,
  hash,
  authority,
  version,
  scope,
  verified,
  expires,
  freshness,
});

const referencesOf = (session: Session): Retrieved[] =>
  loadDocument(session, REFERENCES)
    .records.toReversed()
    .map(({ id, title, source = title, takeaways = [] }) => ({
      source: quote(source, 300),
      authority: 'history',
      reason: `the reference ${id}`,
      text: takeaways.join('\n'),
    }));

/** The briefing as data. Whatever was fetched from a file stands in `retrieved`, and nowhere else. */
export function buildPacket(session: Session, role: Role, maxBytes: number) {
  const { plan } = loadPlan(session);
  const own = role === 'implementer' ? loadEvidence(session) : undefined;
  const pins = own?.workingSet ?? contractPins(session).map((pin) => ({ ...pin, reason: pin.authority }));
  const strongest = pins.toSorted((a, b) => rankOf(a.authority) - rankOf(b.authority));
  const named = (authority: string): string | null =>
    strongest
      .flatMap((pin) =>
        pin.authority === authority ? [`${pin.source ?? pin.title}@${pin.version ?? pin.hash ?? ''}`] : [],
      )
      .join(', ') || null;
  const files = strongest.flatMap(({ source, authority, reason = '' }) => {
    const file = source === undefined ? undefined : readSource(session.workspace, source);
    return file ? [{ ...retrievedFrom(file, reason), authority }] : [];
  });
  const { retrieved, leftOut } = withinBytes([...files, ...(own ? referencesOf(session) : [])], maxBytes);
  return masked({
    task: { id: session.id, goal: plan.goal, doneWhen: plan.doneWhen },
    authority: {
      spec: named('approved-spec'),
      policy: named('policy'),
      order: AUTHORITIES,
      conflicts: own?.conflicts ?? [],
    },
    scope: {
      allowedPaths: plan.scope.paths,
      forbiddenPaths: plan.forbidden.paths,
      requiredGates: plan.gates.map(({ name }) => name),
    },
    workingSet: pins.map((pin) => ({ ...itemOf(pin), reason: pin.reason })),
    facts: (own?.facts ?? []).map((fact) => ({ ...itemOf(fact), text: fact.title })),
    state: own ? stateOf(session, own) : null,
    retrieved,
    retrievedLeftOut: leftOut,
  });
}
