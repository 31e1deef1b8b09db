import type { Kind } from '../../core/briefing/kind';
import type { SessionState } from '../../core/briefing/state';
import type { Caller, Role } from '../../store/state/conversations';
import type { SessionReader } from '../reader';

export type Audience = Role | 'subagent';

/** How a feature enters the briefing: its kinds of line. One that is not in use gives none, and costs no byte. */
export type BriefingAddition = (briefing: {
  readonly session: SessionReader;
  readonly caller: Caller;
  readonly audience: Audience;
  readonly state: SessionState;
}) => Kind[];
