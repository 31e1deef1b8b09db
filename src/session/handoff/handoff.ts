import path from 'node:path';
import { decisionLine, failureLine } from '../../core/briefing/kinds';
import { budgetLines } from '../../core/budget';
import { bounded, handoffText, isHandWritten, sealed, type Handoff } from '../../core/documents/handoff';
import { latestEntry } from '../../core/documents/progress/progress';
import { readyTickets } from '../../core/documents/tickets/ready';
import type { TicketStatus } from '../../core/documents/tickets/ticket';
import { precedenceLine } from '../../core/evidence/authority';
import { invalidationLine } from '../../core/evidence/staleness';
import { statusLine, type GateStatus } from '../../core/gateVerdict';
import { Refusal } from '../../core/refusal';
import { updateDocument } from '../../store/documents/update';
import { readIfPresent, relativePath } from '../../store/files/disk';
import { removeFile } from '../../store/files/recording';
import { trackedFiles } from '../../store/git/files';
import { PERSON } from '../../store/state/conversations';
import { readBudget } from '../budget/meter';
import { trailOf } from '../conversations/trail';
import { loadEvidence } from '../evidence/freshness';
import { factLine, pinLine } from '../evidence/lines';
import { readSource } from '../evidence/sources';
import { gateStatuses } from '../gates/verdicts';
import type { SessionReader } from '../reader';
import type { Ticket } from '../reader/tickets';
import { sessionChanges } from './changes';
import { findReview, GENERATED_HANDOFF_FILE, HANDOFF_FILE, handWrittenHandoff } from './files';
import { placeHandoff } from './place';

const DETAIL_BYTES = 700;
const HASHED_FILES = 60;

const labelled = (label: string, values: readonly string[]): string[] => values.map((value) => `${label}: ${value}`);

function checkLines(gate: GateStatus): string[] {
  const { failure, log } = gate.verdict ?? {};
  if (!failure) return [`${statusLine(gate)} | run: ${gate.command}`];
  return [
    `${statusLine(gate)} | reproduce: ${failure.reproduce}${log ? ` | log: ${log}` : ''}`,
    `${gate.name} printed: ${failure.lines.join(' / ') || failure.cause}`,
  ];
}

/** From the records and the journal alone. The person's prompts stay out of it, since the file may be committed. */
export function buildHandoff(session: SessionReader): Handoff {
  const { plan } = session.plan();
  const evidence = loadEvidence(session);
  const gates = gateStatuses(session);
  const tickets = session.tickets().records;
  const { steps, artifacts } = session.steps();
  const { failed, todos } = trailOf(session, PERSON);
  const [review, handWritten] = [findReview(session), handWrittenHandoff(session)];
  const labelOf = ({ id, title, reason }: Ticket): string => `${id} ${title}${reason ? ` (${reason})` : ''}`;
  const ticketsThat = (status: TicketStatus): string[] =>
    tickets.filter((ticket) => ticket.status === status).map(labelOf);
  const decisions = session.decisions().records.filter(({ status }) => status === 'active');
  const failures = session.failures().records.filter(({ resolved }) => !resolved);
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
      ...evidence.conflicts.map(precedenceLine),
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
      ...(latestEntry(session.progress().records)?.next ?? []),
      ...(todos?.items ?? []).flatMap(({ text, status }) => (text && status !== 'done' ? [text] : [])),
      ...labelled('Finish', ticketsThat('doing')),
      ...gates.flatMap(({ name, command, status }) =>
        status === 'passed' ? [] : [`Pass the gate ${name}: ${command}`],
      ),
      ...labelled('Then', readyTickets(tickets).slice(0, 3).map(labelOf)),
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

function removeOutdated(file: string): void {
  const text = readIfPresent(file);
  if (text && !isHandWritten(text) && trackedFiles(path.dirname(file), [path.basename(file)]).length === 0)
    removeFile(file);
}

/** Never writes over what someone wrote or edited by hand. `unasked` is for a hook. */
export async function refreshHandoff(
  session: SessionReader,
  { handoff = buildHandoff(session), unasked = false } = {},
): Promise<RefreshedHandoff> {
  const { workspace, dir } = session;
  const text = sealed(handoffText(handoff, workspace.settings.language));
  const name = await placeHandoff(session, unasked);
  const file = path.join(dir, name);
  const written = await updateDocument(session, file, (present = '') => {
    if (isHandWritten(present))
      throw new Refusal(
        'unsafe-edit',
        `${relativePath(workspace.root, file)} was edited by hand, so it is left alone.`,
        'Move what you wrote to handoff.md, and delete this file.',
      );
    return { text: present === text ? undefined : text, result: present !== text };
  });
  if (name === HANDOFF_FILE) removeOutdated(path.join(dir, GENERATED_HANDOFF_FILE));
  return { file: relativePath(workspace.root, file), written };
}
