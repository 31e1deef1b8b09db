import { isSubstantive } from '../../core/capture/request';
import { oneLine, shorten } from '../../core/text';
import { listSessions } from '../../store/sessions';
import type { Conversation } from '../../store/state/conversations';
import { conversationKey } from '../../store/state/files';
import type { Workspace } from '../../store/workspace';
import { saidLog } from '../said/keep';
import { promptsWhileUnbound } from '../said/move';

const REQUEST_BYTES = 80;
/** The request is looked for among this many first prompts. */
const FIRST = 10;

/** Such as "hi" or "continue". */
const isSmallTalk = (text: string): boolean => !isSubstantive(text) || Buffer.byteLength(text) < 10;

/** The start of what the person first asked of each conversation, by its key. Small talk counts only while it is alone. */
export function firstRequests(workspace: Workspace, conversations: readonly Conversation[]): Map<string, string> {
  const bound = new Set(conversations.map(({ binding }) => binding?.session));
  const logs = new Map(
    listSessions(workspace).flatMap((each) => (bound.has(each.id) ? [[each.id, saidLog(each)]] : [])),
  );
  const requests = new Map<string, string>();
  for (const { binding, ...conversation } of conversations) {
    const [key, log] = [conversationKey(conversation), logs.get(binding?.session ?? '')];
    const prompts = binding ? log?.readAll(log.entriesOf(key, FIRST)) : promptsWhileUnbound(workspace, conversation);
    const first = prompts?.find(({ text }) => !isSmallTalk(text)) ?? prompts?.[0];
    if (first) requests.set(key, shorten(oneLine(first.text), REQUEST_BYTES));
  }
  return requests;
}
