import type { Environment } from '../agents/environment';
import type { HookEvent, Reply } from '../agents/protocol';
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
  readonly send: (reply: Reply) => void;
  /** Logs a fault for `doctor`. */
  readonly report: (error: unknown) => void;
}

/** State that cannot be kept, as on a read-only disk, must not cost the agent its briefing. */
export function tryTo(call: HookCall, step: () => void): void {
  try {
    step();
  } catch (error) {
    call.report(error);
  }
}
