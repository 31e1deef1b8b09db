import * as v from 'valibot';
import { DECISION_STATUSES } from '../../core/documents/decisions/decision';
import { oneLine } from '../../core/text';
import { findDecision, loadDecisions, type Decision } from '../../store/documents/decisions';
import { defineAction } from '../action';
import { choice, recordId } from '../inputs';
import { naming, pathFilter } from '../links';
import { fields, label, lines, listing } from '../present';

export const decisionRow = ({ id, status, title, by }: Decision): string[] => [
  id,
  status,
  oneLine(by ? `${title} (by ${by})` : title),
];

const list = defineAction({
  name: 'decision list',
  summary: 'List the decisions.',
  effect: 'read',
  input: v.strictObject({
    status: v.optional(choice(DECISION_STATUSES, 'Only those with this status.')),
    path: pathFilter,
  }),
  examples: ['--status active'],
  run({ status, path }, { session }) {
    const { records, problems } = loadDecisions(session());
    return {
      decisions: records.filter((decision) => !status || decision.status === status).filter(naming(path)),
      problems,
    };
  },
  present: ({ decisions, problems }) => listing(decisions.map(decisionRow), 'No decisions.', problems),
});

const show = defineAction({
  name: 'decision show',
  summary: 'Show a decision in full.',
  effect: 'read',
  input: v.strictObject({ id: recordId('decision') }),
  positional: ['id'],
  examples: ['D-002'],
  run: ({ id }, { session }) => findDecision(session(), id),
  present: (decision) =>
    lines(
      label(decision),
      fields({
        Status: decision.status,
        'Superseded by': decision.supersededBy,
        Supersedes: decision.supersedes,
        By: decision.by,
        Date: decision.date,
        Context: decision.context,
        Alternatives: decision.alternatives,
        Decision: decision.decision,
        Why: decision.why,
        Impact: decision.impact,
        Paths: decision.paths,
        Avoid: decision.avoid,
        Tickets: decision.tickets,
        Links: decision.links,
        Pinned: decision.pinned,
        'Copied from': decision.from,
        File: decision.detailFile ?? `${decision.file}:${decision.line}`,
      }),
    ),
});

export const READ_ACTIONS = [list, show] as const;
