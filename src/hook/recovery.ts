import { findSession } from '../store/sessions';
import { readBindingCopy } from '../store/state/bindingCopy';
import { bind } from '../store/state/conversations';
import { STATE } from '../store/state/files';
import { hasStore } from '../store/workspace';
import { tryTo, type HookCall } from './call';
import { explainMissingSession, reportLostBinding } from './full';

/**
 * For a conversation whose binding leads to no session. It brings a lost binding back from its copy, or else tells the
 * agent what is gone. Says whether it replied.
 */
export async function recoverBinding(call: HookCall): Promise<boolean> {
  const { workspace, caller, event } = call;
  const file = STATE.binding(workspace, caller);
  const [binding, found] = [file.read(), readBindingCopy(workspace, caller)];
  const copy = found?.root === workspace.root ? { ...found, ...binding } : undefined;
  const canSay = /^(?:start|prompt|before-tool|after-tool)$/.test(event.kind) && !event.dropsContext && !event.subagent;
  if (!copy) {
    const isDamaged = canSay && event.kind !== 'start' && !binding && file.exists();
    if (isDamaged) reportLostBinding(call);
    return isDamaged;
  }
  const { session, role, reader, missed } = copy;
  if (session !== null && !findSession(workspace, session)) {
    if (canSay && (!missed || event.kind === 'start') && (await explainMissingSession(call, copy, session)))
      return true;
  }
  if (!binding && hasStore(workspace)) tryTo(call, () => bind(workspace, caller, session, role, reader));
  return false;
}
