import type { HookEvent } from '../agents/protocol';
import { readAttention, saveAttention } from '../store/state/attention';
import type { ConversationRef } from '../store/state/files';
import type { Workspace } from '../store/workspace';

/** For a hook that cannot brief, as while paused or on a branch without the session: the first that can is to do it. */
export function oweBriefing(workspace: Workspace, conversation: ConversationRef, event: HookEvent): void {
  if ((event.kind !== 'start' && event.kind !== 'before-compaction') || event.subagent) return;
  const attention = readAttention(workspace, conversation);
  // One that was never briefed is owed a briefing anyway.
  if (attention.session === undefined) return;
  const compaction = { ...attention.compaction, at: Date.now(), briefed: false, logged: true };
  saveAttention(workspace, conversation, attention, { ...attention, compaction });
}
