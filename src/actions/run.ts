import * as v from 'valibot';
import { InputRefusal } from '../core/refusal';
import { withHistory, type Keeping } from '../session/history/keep';
import { rebind } from '../session/said/move';
import { STATE } from '../store/state/files';
import { appendJournal } from '../store/state/journal';
import { hasStore } from '../store/workspace';
import { ACTIONS } from '.';
import type { Action, InputSchema } from './action';
import { createContext, resolutionOf, type Context, type Request } from './context';
import { assertAllowed } from './isolation';
import { maskedInput } from './masking';
import { labelOf } from './parameters';

/** Every door comes through here, so input is always checked and a write is always journalled and kept in the history. */
export async function runAction<Output>(
  action: Action<string, InputSchema, Output>,
  input: unknown,
  request: Request,
  onKept?: Keeping['onKept'],
): Promise<Output> {
  assertAllowed(action.name, request);
  const perform = (step: object, stepInput: unknown, sessionId: string) =>
    runAction(step as Action<string, InputSchema, never>, stepInput, { ...request, sessionId });
  const context = createContext(request, ACTIONS, perform);
  if (action.effect === 'read' || action.hasSteps) return action.run(checked(action, input), context);
  const masked = request.caller.kind === 'conversation' ? maskedInput(input) : undefined;
  const given = checked(action, masked ?? input);

  let reverses: readonly number[] | undefined;
  const author = () => ({ by: request.caller, action: action.name, reverses });
  const output = await withHistory(request.workspace, { author, onKept }, async () => {
    const result = await action.run(given, context);
    reverses = (result as { reversed?: readonly number[] } | undefined)?.reversed;
    return result;
  });
  journal(action, output, context);
  return masked ? { ...output, masked: true } : output;
}

function checked(action: Action, input: unknown): v.InferOutput<InputSchema> {
  const result = v.safeParse(action.input, input);
  if (result.success) return result.output;
  const [issue] = result.issues;
  const key = issue.path?.[0].key;
  const fault =
    issue.type !== 'strict_object'
      ? issue.message.replace(/^Invalid type: Expected (.*) but received (.*)/s, 'must be $1, not $2')
      : issue.expected === 'never'
        ? 'is not known'
        : 'is missing';
  const field = typeof key === 'string' ? key : '';
  throw new InputRefusal(
    field,
    field ? labelOf(action, field) : 'The input',
    fault,
    `Run "carryover ${action.name} --help".`,
  );
}

function journal(action: Action, output: unknown, context: Context): void {
  const { workspace, caller, sessionInUse, commandWrites } = context;
  const { id, dryRun } = (output ?? {}) as { id?: unknown; dryRun?: unknown };
  if (dryRun === true || !hasStore(workspace)) return;
  const record = typeof id === 'string' ? id : undefined;
  try {
    const session = sessionInUse()?.id;
    appendJournal(workspace, caller, { type: 'write', action: action.name, session, record });
    if (caller.kind === 'person' || session === undefined) return;
    STATE.commandWrites(workspace, caller).append({ session, writes: commandWrites });
    // By recording, a reader joins the work.
    const own = resolutionOf({ ...context, sessionId: undefined });
    if (own.kind === 'found' && own.asReader && own.session.id === session) rebind(workspace, caller, session);
  } catch {
    // The write itself is done. Reporting it as failed would have the caller repeat it.
  }
}
