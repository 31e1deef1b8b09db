import * as v from 'valibot';
import { keyOf } from '../../core/briefing/keys';
import { DECISIONS } from '../../core/documents/decisions';
import type { DecisionStatus } from '../../core/documents/decisions/decision';
import type { DecisionFields } from '../../core/documents/decisions/fields';
import { editDecision, removeDecision, settleDecision } from '../../session/records/decisions';
import { defineAction } from '../action';
import { recordId } from '../inputs';
import { label, lines } from '../present';
import { forceLines, withForce } from './force';

const input = v.strictObject({ id: recordId('decision') });

/** These speak for the person, so an agent must ask before it runs one. */
const defineStatusChange = <const Name extends string>(
  name: Name,
  summary: string,
  status: DecisionStatus,
  fields?: DecisionFields,
) =>
  defineAction({
    name,
    summary,
    effect: 'privileged',
    input,
    positional: ['id'],
    examples: ['D-002'],
    run: ({ id }, context) =>
      withForce(context, async () => {
        const session = context.session();
        const decision = session.find(DECISIONS, id);
        if (fields) await editDecision(session, decision.id, undefined, fields);
        await settleDecision(session, decision, { ...decision, status });
        return context.wrote('decision', session.find(DECISIONS, id), ['status', 'by']);
      }),
    present: (decision) =>
      lines(
        `${label(decision)}: ${decision.status}${decision.status === 'superseded' ? ' (rejected)' : ''}`,
        ...forceLines(decision),
      ),
  });

const remove = defineAction({
  name: 'decision remove',
  summary: 'Remove a decision from the files.',
  details: 'If it was in force, what it had replaced is live again.',
  effect: 'privileged',
  input,
  positional: ['id'],
  examples: ['D-004'],
  run: ({ id }, context) =>
    withForce(context, async () => {
      const removed = await removeDecision(context.session(), context.session().find(DECISIONS, id));
      context.commandWrites.push({ key: keyOf('decision', removed.id) });
      return removed;
    }),
  present: (decision) => lines(`${label(decision)}: removed`, ...forceLines(decision)),
});

export const STATUS_ACTIONS = [
  remove,
  defineStatusChange('decision confirm', "Make an agent's choice or a proposal your own.", 'active', { by: 'user' }),
  defineStatusChange('decision reject', 'Retire a decision. What it had replaced is live again.', 'superseded'),
  defineStatusChange(
    'decision restore',
    'Make a superseded decision live again, and retire what replaced it.',
    'active',
  ),
] as const;
