import { activeRun } from '../../../session/run/state';
import type { SessionContext } from './slice';

/** The run that is at work on this session's board. */
export function run({ session }: SessionContext) {
  const active = activeRun(session.workspace);
  return active?.session === session.id ? { tries: active.tries, current: active.current } : null;
}
