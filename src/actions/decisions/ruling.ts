import * as v from 'valibot';
import { successorsOf } from '../../core/documents/decisions/chain';
import type { DecisionStatus } from '../../core/documents/decisions/decision';
import { sameId } from '../../core/documents/ids';
import {
  editDecision,
  findDecision,
  loadDecisions,
  setDecisionStatuses,
  type Decision,
} from '../../store/documents/decisions';
import type { Session } from '../../store/sessions';
import { defineAction } from '../action';
import { recordId } from '../inputs';
import { label } from '../present';

/** These speak for the person, so an agent must ask before it runs one. */
const defineRuling = <const Name extends string>(
  name: Name,
  summary: string,
  rule: (session: Session, decision: Decision) => Promise<void>,
) =>
  defineAction({
    name,
    summary,
    effect: 'privileged',
    input: v.strictObject({ id: recordId('decision') }),
    positional: ['id'],
    examples: ['D-002'],
    async run({ id }, { session, wrote }) {
      await rule(session(), findDecision(session(), id));
      return wrote('decision', findDecision(session(), id), ['status', 'by']);
    },
    present: (decision) => `${label(decision)}: ${decision.status}`,
  });

const withStatus = (decisions: readonly Decision[], status: DecisionStatus) =>
  decisions.map(({ id }) => [id, status] as const);

const replacedBy = (session: Session, { supersedes = [] }: Decision): Decision[] =>
  loadDecisions(session).records.filter((old) => supersedes.some((id) => sameId(id, old.id)));

const confirm = defineRuling(
  'decision confirm',
  "Make an agent's choice or a proposal your own.",
  async (session, decision) => {
    await editDecision(session, decision.id, undefined, { by: 'user' });
    await setDecisionStatuses(session, decision.id, 'active', withStatus(replacedBy(session, decision), 'superseded'));
  },
);

const reject = defineRuling(
  'decision reject',
  'Retire a decision. What it had replaced is live again.',
  async (session, decision) => {
    const revived = decision.status === 'active' ? replacedBy(session, decision) : [];
    await setDecisionStatuses(session, decision.id, 'superseded', withStatus(revived, 'active'));
  },
);

const restore = defineRuling(
  'decision restore',
  'Make a superseded decision live again, and retire what replaced it.',
  async (session, decision) => {
    const rivals = [...successorsOf(loadDecisions(session).records, decision.id), ...replacedBy(session, decision)];
    const live = rivals.filter((rival) => rival.status === 'active');
    await setDecisionStatuses(session, decision.id, 'active', withStatus(live, 'superseded'));
  },
);

export const RULING_ACTIONS = [confirm, reject, restore] as const;
