import { findSession, listSessions, type Session } from '../store/sessions';
import { readChoices } from '../store/state/checkout';
import type { Caller } from '../store/state/conversations';
import { STATE } from '../store/state/files';
import type { Workspace } from '../store/workspace';
import { readerOf } from './reader';

export interface SessionHints {
  readonly caller: Caller;
  /** `--session`. */
  readonly explicit?: string | undefined;
  /** `CARRYOVER_SESSION`. */
  readonly variable?: string | undefined;
  /** Whether a person is there. Asked only of a conversation that nothing else gives a session. */
  readonly isAttended?: () => boolean;
}

export type Resolution =
  /** `asReader`: nobody chose it for this conversation, which may be about something else. */
  | { readonly kind: 'found'; readonly session: Session; readonly asReader?: boolean }
  /** Something names a session that is not there. The next hint is not tried: that would be a guess. */
  | { readonly kind: 'missing'; readonly id: string }
  /** The conversation goes without, by choice. */
  | { readonly kind: 'declined' }
  | { readonly kind: 'none' };

/** The one answer to "which session?", for the hook, the CLI and the editor. */
export function resolveSession(workspace: Workspace, hints: SessionHints): Resolution {
  const { caller, explicit, variable, isAttended = () => true } = hints;
  const named = (id: string, asReader = false): Resolution => {
    const session = findSession(workspace, id);
    return session ? { kind: 'found', session, asReader } : { kind: 'missing', id };
  };
  if (explicit !== undefined) return named(explicit);

  const binding = caller.kind === 'conversation' ? STATE.binding(workspace, caller).read() : undefined;
  if (binding) return binding.session === null ? { kind: 'declined' } : named(binding.session, binding.reader);
  if (variable) return named(variable);

  const { defaultSession } = readChoices(workspace);
  const namesake = caller.kind === 'conversation' ? findSession(workspace, caller.id) : undefined;
  const chosen = namesake ?? (defaultSession === undefined ? undefined : findSession(workspace, defaultSession));
  if (chosen) return { kind: 'found', session: chosen };

  const session = onlySession(workspace, caller);
  if (!session) return { kind: 'none' };
  if (caller.kind === 'person') return { kind: 'found', session };
  return isAttended() ? { kind: 'found', session, asReader: true } : { kind: 'none' };
}

/** The only one that is not archived. The person may also go on with an archived one that has no other beside it. */
function onlySession(workspace: Workspace, caller: Caller): Session | undefined {
  const all = listSessions(workspace);
  if (all.length === 1 && caller.kind === 'person') return all[0];
  const open = all.filter((session) => !readerOf(session).plan().plan.archived);
  return open.length === 1 ? open[0] : undefined;
}
