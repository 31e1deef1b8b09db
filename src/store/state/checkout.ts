import fs from 'node:fs';
import type { Workspace } from '../workspace';
import { STATE } from './files';
import type * as shape from './shapes';

type CheckoutChoices = shape.Holding<typeof shape.checkoutChoices>;

export const readChoices = (workspace: Workspace): CheckoutChoices => STATE.choices(workspace).read() ?? {};

export function recordChoices(workspace: Workspace, choices: CheckoutChoices): void {
  STATE.choices(workspace).write({ ...readChoices(workspace), ...choices });
}

/** A pause holds for every checkout that shares the store. */
export const isPaused = (workspace: Workspace): boolean => STATE.paused(workspace).exists();

export function setPaused(workspace: Workspace, paused: boolean): void {
  if (paused) fs.writeFileSync(STATE.paused(workspace).writablePath(), '');
  else STATE.paused(workspace).remove();
}
