import type { SessionState } from '../core/briefing/state';
import type { Session } from './sessions';
import type { Caller, Role } from './state/conversations';

export type Audience = Role | 'subagent';

/** How a feature enters the briefing. One that is not in use gives the state back as it is, and costs no byte. */
export type BriefingAddition = (
  state: SessionState,
  reader: { readonly session: Session; readonly caller: Caller; readonly audience: Audience },
) => SessionState;
