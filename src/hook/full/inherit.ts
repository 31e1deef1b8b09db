import { requireAgent } from '../../agents/agents';
import { bind, listConversations, sameConversation, type Conversation } from '../../store/state/conversations';
import { STATE } from '../../store/state/files';
import { callingProgram, type ProcessInfo } from '../../store/state/processes';
import type { HookCall } from '../call';

interface Parent {
  readonly conversation: Conversation | undefined;
  /** It is surely the one that the new conversation has taken the place of. */
  readonly isReplaced: boolean;
}

/** Claude Code and Gemini CLI report the end of a cleared conversation this shortly before the next one's start. */
const JUST_ENDED_MS = 10_000;

/** After `/clear` or a fork the conversation has a new id, and goes on in the session of the one before it. */
export function inheritBinding(call: HookCall): void {
  const { event, workspace, caller } = call;
  if (event.kind !== 'start' || STATE.binding(workspace, caller).read()) return;
  const { conversation, isReplaced = false } = parentOf(call) ?? {};
  const { binding, presence } = conversation ?? {};
  if (binding) bind(workspace, caller, binding.session, binding.role, binding.reader);
  // Codex reports a cleared conversation's end only when it quits, and until then its ticket would stay held.
  if (presence && isReplaced)
    STATE.presence(workspace, presence).write({ ...presence, ended: true, waiting: undefined });
}

function parentOf(call: HookCall): Parent | undefined {
  const { event, workspace, caller, env } = call;
  const [agent, program] = [requireAgent(caller.agent), callingProgram()];
  const mayBeCleared = event.source === 'startup' && program && agent.clearsSilently?.(program);
  if (event.source !== 'clear' && event.source !== 'fork' && !mayBeCleared) return undefined;
  const others = listConversations(workspace).filter(
    (other) => other.agent === caller.agent && !sameConversation(other, caller),
  );
  const id = event.source === 'fork' ? agent.forkedFrom?.(event, env, program) : event.follows;
  const named = others.find((other) => other.id === id);
  if (program) return inProcess(program, others, named);
  if (named || event.source === 'fork') return { conversation: named, isReplaced: event.source === 'clear' };
  return byElimination(call, others);
}

function inProcess(program: ProcessInfo, others: readonly Conversation[], named: Conversation | undefined): Parent {
  const own = others.filter(
    ({ presence }) => presence?.process?.pid === program.pid && presence.process.started === program.started,
  );
  // One daemon may serve many terminals, and then only agreement among them is no guess.
  const isShared = program.argv.some((word) => /^(?:app-server|daemon)$/.test(word));
  const conversation = named ?? (isShared && !agree(own.filter(isOpen)) ? undefined : own[0]);
  return { conversation, isReplaced: !isShared && own.some((other) => other === conversation) };
}

/** Where processes cannot be seen, as on Windows. A conversation is cleared where it was started, and while it is idle. */
function byElimination({ cwd, env }: HookCall, others: readonly Conversation[]): Parent {
  const here = others.filter(({ presence }) => presence?.cwd === cwd);
  const open = here.filter(isOpen);
  const candidates = [
    here.filter(({ presence }) => presence?.ended && Date.now() - presence.seenAt < JUST_ENDED_MS),
    open.filter(({ binding }) => env.CARRYOVER_SESSION && binding?.session === env.CARRYOVER_SESSION),
    open,
    others.filter(isOpen),
  ].find(({ length }) => length > 0);
  const idle = candidates?.filter(({ presence }) => presence?.waiting === 'reply') ?? [];
  const left = idle.length > 0 ? idle : (candidates ?? []);
  return { conversation: agree(candidates ?? []) ? left[0] : undefined, isReplaced: left.length === 1 };
}

const isOpen = ({ presence }: Conversation): boolean => presence !== undefined && !presence.ended;

const agree = (conversations: readonly Conversation[]): boolean =>
  new Set(conversations.map(({ binding }) => `${String(binding?.session)} ${String(binding?.role)}`)).size <= 1;
