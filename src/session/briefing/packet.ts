import { quote } from '../../core/briefing/quote';
import { AUTHORITIES, rankOf } from '../../core/evidence/authority';
import { attemptNumber } from '../../core/gateVerdict';
import { maskSecrets } from '../../core/secrets';
import type { Role } from '../../store/state/conversations';
import { readBudget } from '../budget/meter';
import { retrievedFrom, withinBytes, type Retrieved } from '../evidence/expand';
import { contractPins, loadEvidence, type Evidence, type SessionEvidence } from '../evidence/freshness';
import { readSource } from '../evidence/sources';
import { gateStatuses, readVerdicts } from '../gates/verdicts';
import type { SessionReader } from '../reader';

const masked = <T>(value: T): T =>
  JSON.parse(JSON.stringify(value, (_, part: unknown) => (typeof part === 'string' ? maskSecrets(part) : part))) as T;

function stateOf(session: SessionReader, { hypothesis, stale }: SessionEvidence) {
  const verdicts = readVerdicts(session);
  const budget = readBudget(session, session.plan().plan.budget);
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

const referencesOf = (session: SessionReader): Retrieved[] =>
  session
    .references()
    .records.toReversed()
    .map(({ id, title, source = title, takeaways = [] }) => ({
      source: quote(source, 300),
      authority: 'history',
      reason: `the reference ${id}`,
      text: takeaways.join('\n'),
    }));

/** The briefing as data. Whatever was fetched from a file stands in `retrieved`, and nowhere else. */
export function buildPacket(session: SessionReader, role: Role, maxBytes: number) {
  const { plan } = session.plan();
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
