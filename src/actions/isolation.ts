import { EVALUATOR_ACTIONS, ISOLATION_REASON } from '../core/guards/isolation';
import { Refusal } from '../core/refusal';
import type { Role } from '../store/state/conversations';
import { STATE } from '../store/state/files';
import type { Request } from './context';

/** Where no hook has bound the conversation, the variable that `dispatch` set still tells. */
export function roleOf({ workspace, caller, env }: Request): Role {
  const bound = caller.kind === 'conversation' ? STATE.binding(workspace, caller).read()?.role : undefined;
  return bound ?? (env.CARRYOVER_ROLE === 'evaluator' ? 'evaluator' : 'implementer');
}

export function assertAllowed(action: string, request: Request): void {
  if (EVALUATOR_ACTIONS.includes(action) || roleOf(request) !== 'evaluator') return;
  throw new Refusal(
    'invalid',
    `"${action}" is not for an evaluator. ${ISOLATION_REASON}`,
    `Write your findings to review.md. You may run: ${EVALUATOR_ACTIONS.join(', ')}.`,
  );
}
