import * as v from 'valibot';
import { DECISIONS } from '../../core/documents/decisions';
import { successorsOf } from '../../core/documents/decisions/chain';
import type { DecisionStatus } from '../../core/documents/decisions/decision';
import { sameId } from '../../core/documents/ids';
import type { SessionReader } from '../../session/reader';
import type { Decision } from '../../session/reader/decisions';
import { editDecision, setDecisionStatuses } from '../../session/records/decisions';
import { defineAction } from '../action';
import { recordId } from '../inputs';
import { label } from '../present';

/** These speak for the person, so an agent must ask before it runs one. */
const defineStatusChange = <const Name extends string>(
  name: Name,
  summary: string,
  change: (session: SessionReader, decision: Decision) => Promise<void>,
) =>
  defineAction({
    name,
    summary,
    effect: 'privileged',
    input: v.strictObject({ id: recordId('decision') }),
    positional: ['id'],
    examples: ['D-002'],
    async run({ id }, { session, wrote }) {
      await change(session(), session().find(DECISIONS, id));
      return wrote('decision', session().find(DECISIONS, id), ['status', 'by']);
    },
    present: (decision) => `${label(decision)}: ${decision.status}`,
  });

const withStatus = (decisions: readonly Decision[], status: DecisionStatus) =>
  decisions.map(({ id }) => [id, status] as const);

const replacedBy = (session: SessionReader, { supersedes = [] }: Decision): Decision[] =>
  session.decisions().records.filter((old) => supersedes.some((id) => sameId(id, old.id)));

const confirm = defineStatusChange(
  'decision confirm',
  "Make an agent's choice or a proposal your own.",
  async (session, decision) => {
    await editDecision(session, decision.id, undefined, { by: 'user' });
    await setDecisionStatuses(session, decision.id, 'active', withStatus(replacedBy(session, decision), 'superseded'));
  },
);

const reject = defineStatusChange(
  'decision reject',
  'Retire a decision. What it had replaced is live again.',
  async (session, decision) => {
    const revived = decision.status === 'active' ? replacedBy(session, decision) : [];
    await setDecisionStatuses(session, decision.id, 'superseded', withStatus(revived, 'active'));
  },
);

const restore = defineStatusChange(
  'decision restore',
  'Make a superseded decision live again, and retire what replaced it.',
  async (session, decision) => {
    const rivals = [...successorsOf(session.decisions().records, decision.id), ...replacedBy(session, decision)];
    const live = rivals.filter((rival) => rival.status === 'active');
    await setDecisionStatuses(session, decision.id, 'active', withStatus(live, 'superseded'));
  },
);

export const STATUS_ACTIONS = [confirm, reject, restore] as const;
