import * as v from 'valibot';
import { forceChange } from '../../core/documents/decisions/chain';
import { Refusal } from '../../core/refusal';
import type { Difference } from '../../store/history/explain';
import type { History } from '../../store/history/folder';
import { readChanges, type Change } from '../../store/history/log';
import { lossesIn, type Loss } from '../../store/history/losses';
import { carryOut, planReversal } from '../../store/history/rewrites';
import { findSession } from '../../store/sessions';
import { removeBindingCopy } from '../../store/state/bindingCopy';
import { STATE } from '../../store/state/files';
import * as shape from '../../store/state/shapes';
import type { Workspace } from '../../store/workspace';
import { makeSessionFolders } from '../create';
import { readerOf } from '../reader';
import { rebind } from '../said/move';
import { changedRecords } from './describe';
import { alarmingLosses, stillOpen } from './losses';

export interface Restoration {
  /** The changes that it takes back, wholly or in part. */
  readonly changes: readonly Change[];
  readonly plan: readonly Difference[];
}

const SEE_HISTORY = 'Run "carryover history" to see the changes that are kept.';

const noSuchChange = (number: number): Refusal =>
  new Refusal('not-found', `There is no change ${number}.`, SEE_HISTORY);

export function reversalOf(history: History, numbers: readonly number[]): Restoration {
  const changes = readChanges(history).filter(({ number }) => numbers.includes(number));
  const unknown = numbers.find((number) => !changes.some((change) => change.number === number));
  if (unknown !== undefined) throw noSuchChange(unknown);
  return { changes, plan: planReversal(history, changes) };
}

/** Of the destructive change with that number, or else of the last one, in `session` if that is given. */
export function recoveryOf(workspace: Workspace, history: History, from?: number, session?: string): Restoration {
  const changes = readChanges(history);
  if (from !== undefined && !changes.some(({ number }) => number === from)) throw noSuchChange(from);
  const isMeant = (loss: Loss): boolean =>
    loss.changes.some(({ number, files }) =>
      from === undefined ? session === undefined || files.some((file) => file.session === session) : number === from,
    );
  const loss = lossesIn(changes).find(isMeant);
  const open = loss && stillOpen(history, loss);
  if (open) return open;

  const [older] = alarmingLosses(workspace);
  const next = older
    ? `Change ${older.number} took records too: run "carryover restore --from ${older.number}".`
    : SEE_HISTORY;
  const none =
    from === undefined ? 'The history shows no lost record to bring back.' : `Change ${from} took no record here.`;
  throw new Refusal('not-found', loss ? `All that change ${loss.number} took is back.` : none, next);
}

/** What was said to a conversation is in no history, and goes back with it. */
function moveBack(workspace: Workspace, { before, after }: Difference): void {
  const binding = v.parse(shape.binding(), JSON.parse(String(after ?? before)));
  rebind(workspace, binding, after ? binding.session : null, binding.role);
  if (after) return;
  STATE.binding(workspace, binding).remove();
  removeBindingCopy(workspace, binding);
}

/** Writes the files, and says what that did to each record. */
export async function restore(workspace: Workspace, history: History, { plan }: Restoration) {
  const sessions = [...new Set(plan.flatMap(({ session }) => session ?? []))];
  const decisionsOf = (id: string) => {
    const session = findSession(workspace, id);
    return session ? readerOf(session).decisions().records : [];
  };
  const before = sessions.map(decisionsOf);
  const bindings = plan.filter(({ file, kind }) => kind === 'state' && file.endsWith('/binding.json'));
  await carryOut(
    history,
    plan.filter((step) => !bindings.includes(step)),
  );
  for (const step of bindings) moveBack(workspace, step);
  for (const { session: id = '', kind, before: old } of plan) {
    const session = kind === 'plan' && !old ? findSession(workspace, id) : undefined;
    if (session) await makeSessionFolders(session);
  }
  const forces = sessions.map((id, at) => forceChange(before[at] ?? [], decisionsOf(id)));
  const named = (side: 'cameIntoForce' | 'leftForce') =>
    forces.flatMap((force) => force[side].map(({ id, title }) => ({ id, title })));
  return { records: changedRecords(plan), cameIntoForce: named('cameIntoForce'), leftForce: named('leftForce') };
}
