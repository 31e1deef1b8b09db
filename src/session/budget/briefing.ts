import { textKind } from '../../core/briefing/kind';
import { budgetLines } from '../../core/budget';
import type { BriefingAddition } from '../briefing/addition';
import { readBudget } from './meter';

export const budgetKinds: BriefingAddition = ({ session, audience, state }) =>
  audience === 'implementer'
    ? [textKind('budget lines', 'contract', 'Budget left:', 10, budgetLines(readBudget(session, state.plan.budget)))]
    : [];
