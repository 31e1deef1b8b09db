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
}

export type Resolution =
  | { readonly kind: 'found'; readonly session: Session }
  /** Something names a session that is not there. The next hint is not tried: that would be a guess. */
  | { readonly kind: 'missing'; readonly id: string }
  /** The conversation goes without, by choice. */
  | { readonly kind: 'declined' }
  | { readonly kind: 'none' };

/** The one answer to "which session?", for the hook, the CLI and the editor. */
export function resolveSession(workspace: Workspace, { caller, explicit, variable }: SessionHints): Resolution {
  const named = (id: string): Resolution => {
    const session = findSession(workspace, id);
    return session ? { kind: 'found', session } : { kind: 'missing', id };
  };
  if (explicit !== undefined) return named(explicit);

  const binding = caller.kind === 'conversation' ? STATE.binding(workspace, caller).read() : undefined;
  if (binding) return binding.session === null ? { kind: 'declined' } : named(binding.session);
  if (variable) return named(variable);

  const { defaultSession } = readChoices(workspace);
  const namesake = caller.kind === 'conversation' ? findSession(workspace, caller.id) : undefined;
  const session =
    namesake ??
    (defaultSession === undefined ? undefined : findSession(workspace, defaultSession)) ??
    (caller.kind === 'person' ? onlySession(workspace) : undefined);
  return session ? { kind: 'found', session } : { kind: 'none' };
}

function onlySession(workspace: Workspace): Session | undefined {
  const all = listSessions(workspace);
  const open = all.length > 1 ? all.filter((session) => !readerOf(session).plan().plan.archived) : all;
  return open.length === 1 ? open[0] : undefined;
}
