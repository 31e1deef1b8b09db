import { excerptsOf, listItem } from '../../core/said/choose';
import { subjectOfEdit, subjectOfPrompt } from '../../core/said/recall';
import { shorten } from '../../core/text';
import { recallSaid } from '../../session/said/recall';
import { conversationKey } from '../../store/state/files';
import type { Turn } from '../turn';
import { typedSentences } from './prompt';

const RECALL_BYTES = 1200;
const LEAD =
  'Carryover: the user said this earlier. It is no new request, and holds unless they have said otherwise since:';

/** Gives the sentences that the listener has not heard, and that its prompt or its edit is plainly about. */
export function recallFor(turn: Turn): void {
  const { event, attention, call, typed } = turn;
  const { heard = '', keptSince = '' } = attention.block ?? {};
  const subject = typed
    ? subjectOfPrompt(typedSentences(turn).reduce((all, { text }) => `${all}\n${text}`, ''))
    : subjectOfEdit(turn.use.writes);
  const [own, known] = [conversationKey(call.caller), new Set(heard.split(' '))];
  const due = recallSaid(turn.session, call.caller, subject, {
    hasStatement: ({ conversation, at, text }) =>
      (!event.subagent && conversation === own && at >= keptSince) || typed.includes(text),
    hasSentence: ({ key, text }) => known.has(key) || typed.includes(text),
  });
  if (due.length === 0) return;
  attention.block = { ...attention.block, heard: [heard, ...due.map(({ key }) => key)].join(' ') };
  turn.say(shorten([LEAD, ...excerptsOf(due).map(listItem)].join('\n'), RECALL_BYTES));
}
