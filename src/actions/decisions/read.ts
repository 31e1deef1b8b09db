import * as v from 'valibot';
import { DECISIONS } from '../../core/documents/decisions';
import { DECISION_STATUSES } from '../../core/documents/decisions/decision';
import type { DecisionFields } from '../../core/documents/decisions/fields';
import { oneLine } from '../../core/text';
import type { Decision } from '../../session/reader/decisions';
import { defineAction } from '../action';
import { choice, recordId } from '../inputs';
import { naming, pathFilter } from '../links';
import { fields, label, lines, listing } from '../present';
import { FIELD_LABELS } from './fields';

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
    const { records, problems } = session().decisions();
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
  run: ({ id }, { session }) => session().find(DECISIONS, id),
  present: (decision) =>
    lines(
      label(decision),
      fields({
        Status: decision.status,
        'Superseded by': decision.supersededBy,
        ...Object.fromEntries(
          Object.entries(FIELD_LABELS).map(([key, name]) => [name, decision[key as keyof DecisionFields]]),
        ),
        File: decision.detailFile ?? `${decision.file}:${decision.line}`,
      }),
    ),
});

export const READ_ACTIONS = [list, show] as const;
