import { oldestFirst, type Statement } from '../../core/said/statement';
import type { Session } from '../../store/sessions';
import { saidLog } from './keep';

/** All that the person typed in the session, oldest first. */
export function statementsOf(session: Session): Statement[] {
  const log = saidLog(session);
  return log.read(log.entries()).sort(oldestFirst);
}
