import { hashRecord } from '../../core/briefing/hashes';
import { keyOf } from '../../core/briefing/keys';
import { DECISIONS } from '../../core/documents/decisions';
import { Refusal } from '../../core/refusal';
import { shorten } from '../../core/text';
import { formatMinute } from '../../core/time';
import { withHistory } from '../../session/history/keep';
import { addDecision } from '../../session/records/decisions';
import { PERSON } from '../../store/state/conversations';
import { STATE } from '../../store/state/files';
import type { Turn } from '../turn';

/** Makes a decision of each answer that the person gave to the agent's question tool. */
export async function recordAnswers(turn: Turn): Promise<void> {
  const { reader: session, call, attention } = turn;
  const ids: string[] = [];
  const author = () => ({ by: PERSON, action: 'decision add' });
  for (const { question, answer } of attention.answers ?? []) {
    const title = `${shorten(question, 160)} → ${shorten(answer, 160)}`;
    const isCut = !title.includes(question) || !title.includes(answer);
    const fields = {
      by: 'user',
      date: formatMinute(new Date()),
      ...(isCut && { context: question, decision: answer }),
    };
    try {
      const { id } = await withHistory(call.workspace, { author }, () => addDecision(session, title, 'active', fields));
      const writes = [{ key: keyOf('decision', id), print: hashRecord('decision', session.find(DECISIONS, id)) }];
      STATE.commandWrites(call.workspace, call.caller).append({ session: session.id, writes });
      turn.journal({ type: 'write', action: 'decision add', record: id });
      ids.push(id);
    } catch (error) {
      // Someone holds the lock, and a hook does not wait. The next one tries again.
      if (error instanceof Refusal && error.code === 'write-failed') break;
      call.report(error);
    }
    attention.answers = attention.answers?.slice(1);
  }
  if (ids.length > 0)
    turn.say(`Carryover has recorded the user's answer as ${ids.join(', ')}. Do not record it again.`);
}
