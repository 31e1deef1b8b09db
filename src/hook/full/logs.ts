import type { Occasion } from '../../core/documents/logs/log';
import { formatMinute } from '../../core/time';
import { withHistory } from '../../session/history/keep';
import { gatherLog } from '../../session/logs/stretch';
import { writeLog } from '../../session/logs/write';
import type { Situation } from '../situation';
import type { Turn } from '../turn';
import { commandOf } from './briefing';

export const wrapInstruction = (situation: Situation): string =>
  'First record any finished ticket, failed attempt or standing rule that is not recorded yet (ticket done, failure add, remember). Then run once:\n' +
  `${commandOf(situation)} wrap --did "RESULT" --discovered "WHAT WAS NOT OBVIOUS" --next "NEXT ACTION, WITH ITS FILE"\n` +
  'Each flag may be repeated. Failed attempts, files and commits are filled in for you. ' +
  'For a lesson that holds beyond this session: memory propose "TEXT".';

/** If this fails, as on a busy lock, the session's next log covers the same work. */
export async function writeCapturedLog(turn: Turn, occasion: Occasion): Promise<void> {
  const { hasWork, ...log } = gatherLog(turn.reader, turn.call.caller, {}, occasion);
  if (!hasWork || log.did.length + log.failed.length + log.files.length === 0) return;
  const { workspace, caller } = turn.call;
  const author = () => ({ by: caller, action: 'log capture' });
  const { id } = await withHistory(workspace, { author }, () => writeLog(turn.reader, log, formatMinute(new Date())));
  turn.journal({ type: 'write', action: 'log capture', record: id });
}
