import { isQuestion } from '../../core/capture/prompts';
import { subcommandOf } from '../../core/tools/commandKinds';
import { programOf } from '../../core/tools/shell';
import { conversationKey, STATE } from '../../store/state/files';
import { isReader } from '../../store/state/conversations';
import { askForQuestions } from '../full';
import type { Feature, Turn } from '../turn';

/** A longer prompt is a task or a pasted text, even if it asks something. */
const QUESTION_LENGTH = 1500;

const isOn = ({ session, isolated, event }: Turn): boolean =>
  session.workspace.settings.retrospectives && !isolated && !event.subagent;

export const captureQuestions: Feature = (turn) => {
  const { typed } = turn;
  if (!typed || !isOn(turn) || typed.length > QUESTION_LENGTH || !isQuestion(typed)) return;
  const text = typed.normalize('NFC');
  const reader = isReader(turn.call) ? conversationKey(turn.call.caller) : undefined;
  turn.afterReply(() => STATE.caughtQuestions(turn.session).append({ text, at: Date.now(), reader }));
};

const commits = (command: readonly string[]): boolean =>
  programOf(command)[0] === 'git' && subcommandOf(command) === 'commit' && !command.includes('--dry-run');

export const askAfterCommit: Feature = (turn) => {
  const { event } = turn;
  if (event.kind === 'after-tool' && isOn(turn) && event.tool?.command && turn.use.commands.some(commits))
    askForQuestions(turn);
};
