import { STATE } from '../../store/state/files';
import { joinRun } from '../full';
import type { Feature } from '../turn';

/** Tells `run` when each tool call began and ended, so that it can tell the agent's changes from the person's. */
export const followRun: Feature = (turn) => {
  const { event, call, isolated } = turn;
  if (!turn.isInRun || isolated) return;
  const kind = event.kind === 'before-tool' ? 'before' : event.kind === 'after-tool' ? 'after' : 'other';
  const writes = kind === 'after' ? [...turn.use.writes, ...turn.use.storeWrites].map(({ path }) => path) : undefined;
  const by = { agent: call.caller.agent, id: call.caller.id };
  STATE.runCalls(call.workspace).append({ at: Date.now(), kind, call: event.tool?.id, writes, by });
  if (event.kind === 'start' || event.kind === 'prompt') joinRun(turn);
};
