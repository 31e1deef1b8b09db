import { quote } from '../../core/briefing/quote';
import { shortHash } from '../../core/text';
import { isRunning } from '../../store/state/conversations';
import { conversationKey, STATE } from '../../store/state/files';
import type { Feature, Turn } from '../turn';

/** Of one call's files. */
const CHECKED_FILES = 20;
const KEPT_EDITORS = 4;
const KEPT_TOLD = 200;
/** A terminal that was left open overnight is at work on nothing. */
const IDLE_MS = 8 * 60 * 60 * 1000;

/** Notes the conversation as an editor of the file, and leaves word for the others that are running. True if there are any. */
function joinEditors({ call: { workspace, caller }, event }: Turn, file: string): boolean {
  const own = conversationKey(caller);
  const record = STATE.editors(workspace).at(shortHash(`${workspace.tree}\0${file}`));
  const known = record.read();
  const editors = known?.file === file ? known.conversations : [];
  if (editors.includes(own)) return false;
  const running = editors.filter((key) => {
    const presence = STATE.presence(workspace, key).read();
    return Date.now() - (presence?.seenAt ?? 0) < IDLE_MS && isRunning({ presence });
  });
  if (event.kind === 'after-tool') {
    record.write({ file, conversations: [...running, own].slice(-KEPT_EDITORS) });
    for (const key of running) STATE.sharedFiles(workspace, key).append({ file });
  }
  return running.length > 0;
}

/** Two running conversations that edit one file in one checkout are each told, once. Only the file's name passes between them. */
export const tellOfSharedFiles: Feature = (turn) => {
  const { event, attention, call } = turn;
  if (turn.isolated || turn.isBlocked) return;
  const isEdit =
    event.kind === 'before-tool' || (event.kind === 'after-tool' && !(event.tool?.writes && event.result?.().exitCode));
  const edited = isEdit ? [...new Set(turn.use.writes.map(({ path }) => path))].slice(0, CHECKED_FILES) : [];
  const files = edited.filter((file) => joinEditors(turn, file));
  if (!turn.canSay) return;
  const waiting = STATE.sharedFiles(call.workspace, call.caller);
  if (!event.subagent && waiting.exists()) {
    files.push(...waiting.read().map(({ file }) => file));
    turn.afterReply(() => waiting.remove());
  }
  const untold = [...new Set(files)].filter((file) => !attention.shared?.includes(file));
  if (untold.length === 0) return;
  attention.shared = [...(attention.shared ?? []), ...untold].slice(-KEPT_TOLD);
  turn.say(
    `Carryover: another running conversation is also editing ${quote(untold.join(', '), 400)} in this checkout. ` +
      'Read it again before you change it, and undo nothing that you did not write.',
  );
};
