import path from 'node:path';
import { decisionLine, failureLine } from '../../core/briefing/kinds';
import { PROGRESS } from '../../core/documents/progress';
import { latestEntry } from '../../core/documents/progress/progress';
import { TICKETS } from '../../core/documents/tickets';
import { waitingOn } from '../../core/documents/tickets/ready';
import { budgetLines } from '../../core/packet/budget';
import { bounded, handoffText, isHandWritten, sealed, type Handoff } from '../../core/packet/handoff';
import { invalidationLine } from '../../core/packet/staleness';
import { statusLine, type GateStatus } from '../../core/packet/verdict';
import { Refusal } from '../../core/refusal';
import { inOneMoment } from '../cache/moment';
import { glanceAt, loadDocument } from '../documents/load';
import { loadPlan } from '../documents/plan';
import { relativePath } from '../files/disk';
import { updateFile } from '../files/write';
import type { Session } from '../sessions';
import { trailOf } from '../state/attention';
import { PERSON } from '../state/conversations';
import { loadRulings } from '../steering/rulings';
import { confineDocument } from '../workspace';
import { sessionChanges } from './changes';
import { loadEvidence, type Evidence } from './evidence';
import { findReview, GENERATED_HANDOFF_FILE, HANDOFF_FILE, handWrittenHandoff } from './files';
import { readBudget } from './meter';
import { readSource } from './sources';
import { loadSteps } from './steps';
import { gateStatuses } from './verdicts';

const DETAIL_BYTES = 700;
const HASHED_FILES = 60;

const labelled = (label: string, values: readonly string[]): string[] => values.map((value) => `${label}: ${value}`);

const standing = ({ hash, freshness }: Evidence): string =>
  [hash ? `hash ${hash}` : 'no hash', ...(freshness === 'fresh' ? [] : [freshness])].join(', ');

const pinLine = (pin: Evidence): string =>
  `${pin.id} ${pin.source ?? pin.title}${pin.version ? `@${pin.version}` : ''} (${pin.authority}, ${standing(pin)}): ${pin.reason ?? ''}`;

export const factLine = (fact: Evidence): string =>
  `${fact.id} ${fact.title} (${fact.source ?? 'no source'}, ${standing(fact)})`;

function checkLines(gate: GateStatus): string[] {
  const { failure, log } = gate.verdict ?? {};
  if (!failure) return [`${statusLine(gate)} | run: ${gate.command}`];
  return [
    `${statusLine(gate)} | reproduce: ${failure.reproduce}${log ? ` | log: ${log}` : ''}`,
    `${gate.name} printed: ${failure.lines.join(' / ') || failure.cause}`,
  ];
}

/** From the records and the journal alone. The person's prompts stay out of it, since the file may be committed. */
export const buildHandoff = (session: Session): Handoff => inOneMoment(() => gatherHandoff(session));

function gatherHandoff(session: Session): Handoff {
  const { plan } = loadPlan(session);
  const evidence = loadEvidence(session);
  const gates = gateStatuses(session);
  const tickets = glanceAt(session, TICKETS).records;
  const { steps, artifacts } = loadSteps(session);
  const { failed, todos } = trailOf(session, PERSON);
  const [review, handWritten] = [findReview(session), handWrittenHandoff(session)];
  const waits = waitingOn(tickets);
  const ticketsThat = (status: string): string[] =>
    tickets
      .filter((ticket) => ticket.status === status && (status !== 'todo' || waits(ticket).length === 0))
      .map(({ id, title, reason }) => `${id} ${title}${reason ? ` (${reason})` : ''}`);
  const rulings = loadRulings(session);
  const decisions = rulings.decisions.filter(({ status }) => status === 'active');
  const failures = rulings.failures.filter(({ resolved }) => !resolved);
  const changeLine = (file: string, at: number): string =>
    at < HASHED_FILES ? `${file} (${readSource(session.workspace, file)?.hash ?? 'removed or unreadable'})` : file;

  return bounded({
    inputs: [
      `Task: ${session.id}`,
      ...labelled('Goal', plan.goal.split('\n').filter(Boolean)),
      ...labelled('Done when', plan.doneWhen),
      ...labelled('Scope', [...plan.scope.paths, ...plan.scope.notes]),
      ...labelled('Forbidden', [...plan.forbidden.paths, ...plan.forbidden.notes]),
      ...labelled('Written by hand, read it too', handWritten ? [handWritten.file] : []),
      ...labelled('Pinned', evidence.workingSet.map(pinLine)),
      ...evidence.conflicts.map(({ scope, ruling }) => `On ${scope}: ${ruling}`),
      ...labelled('Artifact', artifacts),
      ...decisions.toReversed().map((decision) => `Decision: ${decisionLine(decision, DETAIL_BYTES)}`),
    ],
    facts: evidence.facts.toReversed().map(factLine),
    changes: [...sessionChanges(session).map(changeLine), ...labelled('Done', ticketsThat('done').reverse())],
    checks: [
      ...gates.flatMap(checkLines),
      ...(failed && !gates.some(({ command }) => command === failed.command)
        ? [`Last command that failed: ${failed.command} | ${failed.cause}`]
        : []),
      ...steps.slice(0, 3).map(({ title }) => `Step: ${title}`),
    ],
    discarded: failures.toReversed().map((failure) => failureLine(failure, DETAIL_BYTES)),
    next: [
      ...labelled("Read the evaluator's review", review ? [review.file] : []),
      ...labelled('Check again', evidence.stale.map(invalidationLine)),
      ...labelled('Test the hypothesis', evidence.hypothesis ? [evidence.hypothesis.title] : []),
      ...(latestEntry(loadDocument(session, PROGRESS).records)?.next ?? []),
      ...(todos?.items ?? []).flatMap(({ text, status }) => (text && status !== 'done' ? [text] : [])),
      ...labelled('Finish', ticketsThat('doing')),
      ...gates.flatMap(({ name, command, status }) =>
        status === 'passed' ? [] : [`Pass the gate ${name}: ${command}`],
      ),
      ...labelled('Then', ticketsThat('todo').slice(0, 3)),
      ...labelled('Blocked', ticketsThat('blocked')),
    ],
    budget: budgetLines(readBudget(session, plan.budget)),
  });
}

export interface RefreshedHandoff {
  /** Relative to the project. */
  readonly file: string;
  /** False if it was up to date. */
  readonly written: boolean;
}

/** Never writes over what someone wrote or edited by hand. */
export async function refreshHandoff(session: Session, handoff = buildHandoff(session)): Promise<RefreshedHandoff> {
  const { workspace, dir } = session;
  const text = sealed(handoffText(handoff, workspace.settings.language));
  const file = path.join(dir, handWrittenHandoff(session) ? GENERATED_HANDOFF_FILE : HANDOFF_FILE);
  const written = await updateFile(confineDocument(workspace, file), (present = '') => {
    if (isHandWritten(present))
      throw new Refusal(
        'unsafe-edit',
        `${relativePath(workspace.root, file)} was edited by hand, so it is left alone.`,
        'Move what you wrote to handoff.md, and delete this file.',
      );
    return { text: present === text ? undefined : text, result: present !== text };
  });
  return { file: relativePath(workspace.root, file), written };
}
