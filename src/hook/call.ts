import type { Environment } from '../agents/environment';
import type { HookEvent } from '../agents/protocol';
import type { ConversationCaller } from '../store/state/conversations';
import type { Workspace } from '../store/workspace';

/** One run of the hook. */
export interface HookCall {
  readonly event: HookEvent;
  readonly caller: ConversationCaller;
  readonly workspace: Workspace;
  readonly cwd: string;
  readonly env: Environment;
  /** `--session`. */
  readonly sessionId: string | undefined;
}
