import { excerptsOf, listItem } from '../../core/said/choose';
import { nudgeLine, statesRule, type Nudge } from '../../core/said/nudges';
import { scoreSentences } from '../../core/said/rank';
import { subjectOfEdit, subjectOfPrompt } from '../../core/said/recall';
import { byteLength, shorten } from '../../core/text';
import { keepSaid, newStatement } from '../../session/said/keep';
import { recallSaid, wasSaidBefore } from '../../session/said/recall';
import { conversationKey } from '../../store/state/files';
import { commandOf, deliverBlock, restateRules } from '../full';
import type { Feature, Turn } from '../turn';

const PROMPTS_PER_NUDGE = 5;
const RESTATE_AFTER = { prompts: 20, calls: 100 };
const RECALL_BYTES = 1200;
/** Room for any one of the lines that are said here. */
const LINE_ROOM = 1500;

/** It comes before the journal's entry, which a log that is made from the journals would hold a second time. */
export const keepWords: Feature = (turn) => {
  const { typed, session, call, event } = turn;
  if (!typed || turn.isolated) return;
  const size = Buffer.byteLength(event.prompt ?? '');
  const statement = newStatement(typed, new Date().toISOString(), conversationKey(call.caller), size);
  turn.afterReply(() => keepSaid(session, [statement]));
};

/** It comes last, and takes the room that is left. */
export const sendBlock: Feature = (turn) => {
  if (turn.attention.block?.isDue && (turn.canSay || turn.event.kind === 'before-request')) deliverBlock(turn);
};

const typedSentences = ({ typed, isolated }: Turn) => (isolated ? [] : scoreSentences(typed, false));

/** Gives, once, a sentence that the block had no room for, when a prompt or an edit is about the same thing. */
export const recallWords: Feature = (turn) => {
  const { event, attention, call } = turn;
  const { heard, keptSince = '' } = attention.block ?? {};
  if (heard === undefined || !turn.canSay || turn.room < LINE_ROOM) return;
  const isEdit = event.kind === 'before-tool' || event.catchesUp;
  const subject = isEdit
    ? subjectOfEdit(turn.use.writes.map(({ path }) => path))
    : subjectOfPrompt(
        typedSentences(turn)
          .map(({ text }) => text)
          .join('\n'),
      );
  const [own, known] = [conversationKey(call.caller), new Set(heard.split(' '))];
  const due = recallSaid(turn.session, subject, ({ key, statement }) => {
    return !known.has(key) && (!!event.subagent || statement.conversation !== own || statement.at < keptSince);
  });
  if (due.length === 0) return;
  attention.block = { ...attention.block, heard: [heard, ...due.map(({ key }) => key)].join(' ') };
  const lead =
    'Carryover: the user said this earlier. It is no new request, and holds unless they have said otherwise since:';
  turn.say(shorten([lead, ...excerptsOf(due).map(listItem)].join('\n'), RECALL_BYTES));
};

/** Asks the agent to file a rule. A repeat is journalled even where no nudge is due. */
export const nudge: Feature = (turn) => {
  const { attention, session } = turn;
  if (!turn.typed || turn.isolated) return;
  const sentences = typedSentences(turn);
  const rule = sentences.find(statesRule);
  const repeat =
    sentences.find(({ cues }) => cues.includes('repeats')) ?? (rule && wasSaidBefore(session, rule) && rule);
  if (repeat) turn.journal({ type: 'repeat', text: shorten(turn.typed.slice(repeat.start), 400) });

  const { block } = attention;
  if (block?.spare !== undefined) block.spare -= sentences.reduce((sum, { text }) => sum + byteLength(text), 0);
  const due: Nudge | undefined = repeat ? 'repeat' : rule ? 'rule' : (block?.spare ?? 1) <= 0 ? 'full' : undefined;
  const wait = attention.nudgeIn ?? 0;
  attention.nudgeIn = wait > 1 ? wait - 1 : undefined;
  if (!due || wait > 0 || !session.workspace.settings.reminders || turn.room < LINE_ROOM) return;
  attention.nudgeIn = PROMPTS_PER_NUDGE - 1;
  if (block && due === 'full') block.spare = undefined;
  turn.say(nudgeLine(due, commandOf(turn)));
};

/** A model follows a rule less well the further back it stands, long before any compaction. */
export const restate: Feature = (turn) => {
  const { event, attention } = turn;
  if ((event.kind !== 'prompt' && event.kind !== 'after-tool') || turn.isolated || event.subagent) return;
  if (!turn.session.workspace.settings.reminders) return;
  const since = (attention.sinceRules ??= { prompts: 0, calls: 0 });
  since[event.kind === 'prompt' ? 'prompts' : 'calls']++;
  const isDue = since.prompts >= RESTATE_AFTER.prompts || since.calls >= RESTATE_AFTER.calls;
  if (!isDue || !turn.canSay || turn.room < LINE_ROOM) return;
  attention.sinceRules = undefined;
  restateRules(turn);
};
