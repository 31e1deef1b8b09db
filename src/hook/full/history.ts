import { commandFor } from '../../agents/agents';
import { quote } from '../../core/briefing/quote';
import { discardsOf } from '../../core/history/destructive';
import type { FileWrite } from '../../core/tools/call';
import { accidentLine, accidentsIn, keysOf, NO_RULING, restoreAdvice } from '../../session/history/accidents';
import { reachOf } from '../../session/history/atRisk';
import { changedRecords, differencesOf } from '../../session/history/describe';
import { catchUp, unlessUnwritable } from '../../session/history/keep';
import type { OpenLoss } from '../../session/history/losses';
import { attribute, beginCall } from '../../store/history/authors';
import { historyOf, type History } from '../../store/history/folder';
import { readChanges, type Change } from '../../store/history/log';
import { sessionAt } from '../../store/sessions';
import { copyBinding, type BindingCopy } from '../../store/state/bindingCopy';
import { peekCommandWrites } from '../../store/state/commandWrites';
import { STATE } from '../../store/state/files';
import type { HookCall } from '../call';
import type { Turn } from '../turn';
import { resolverOf } from './threats';

const accidentText = ({ caller, env }: HookCall, session: string, accidents: readonly OpenLoss[]): string =>
  [
    `Carryover: records were lost. ${NO_RULING}`,
    ...accidents.map((accident) => `- ${accidentLine(accident, session, caller)}`),
    restoreAdvice(accidents, commandFor(caller.agent, env)),
  ].join('\n');

/** Gives the changes that a finished tool call explains to its conversation. Says whether there were any. */
async function claimChanges(call: HookCall, writes: readonly FileWrite[]): Promise<boolean> {
  const { workspace, caller: by, event } = call;
  const history = historyOf(workspace);
  const discards = discardsOf(event.tool?.command ?? '').map((discard) => ({
    name: discard.name,
    reaches: reachOf(workspace, discard, resolverOf(call)),
  }));
  const authorOf = ({ files, git }: Change) => {
    const taken = files.filter(({ lost, rolledBack, after }) => lost ?? rolledBack ?? !after);
    const names = discards.flatMap(({ name, reaches }) => (taken.some(({ file }) => reaches(file)) ? [name] : []));
    if (names.length > 0 && git !== 'switch') return { by, command: [...new Set(names)].join(' and ') };
    if (!files.every(({ file }) => writes.some(({ path }) => path === file))) return undefined;
    const isRewrite = taken.some(({ file }) => writes.some(({ path, whole }) => whole && path === file));
    return { by, command: isRewrite ? 'rewrite of a whole file' : undefined };
  };
  return (history && (await unlessUnwritable(() => attribute(history, authorOf)))) ?? false;
}

/** A command in an agent's sandbox cannot write the history. The records that it noted show which changes were its own. */
async function claimCommandWrites({ call, session }: Turn, history: History): Promise<void> {
  const written = new Set(peekCommandWrites(call.workspace, call.caller, session.id).map(({ key }) => key));
  const authorOf = (change: Change) => {
    const keys = keysOf(changedRecords(differencesOf(history, change)), session.id);
    const own = keys.filter((key) => !key.startsWith('description'));
    return own.length > 0 && own.every((key) => written.has(key)) ? { by: call.caller } : undefined;
  };
  if (written.size > 0 && !readChanges(history).at(-1)?.by) await unlessUnwritable(() => attribute(history, authorOf));
}

/** Each once, until a compaction. The briefing then has those that are still open. */
export function tellOfAccidents(turn: Turn, accidents: readonly OpenLoss[]): void {
  const untold = accidents.filter(({ number }) => turn.once(`loss ${number}`));
  if (untold.length > 0) turn.say(accidentText(turn.call, turn.session.id, untold));
}

export async function followStore(turn: Turn, isTouched: boolean): Promise<void> {
  const { call, event, session } = turn;
  const { workspace, caller } = call;
  const [binding, history] = [STATE.binding(workspace, caller).read(), historyOf(workspace)];
  if (binding) copyBinding(workspace, binding);
  const quick = !isTouched && event.kind !== 'before-compaction';
  if (!history || (await catchUp(workspace, { quick })) === undefined) return;
  await claimCommandWrites(turn, history);
  if (!isTouched) return;
  if (event.kind === 'before-tool') await unlessUnwritable(() => beginCall(history));
  else if (await claimChanges({ ...call, cwd: turn.start?.cwd ?? call.cwd }, turn.use.storeWrites)) {
    // A conversation that is about to be briefed hears of it there.
    if (turn.canSay && !turn.isolated && turn.attention.session === session.id)
      tellOfAccidents(turn, accidentsIn(session));
  }
}

/** For a conversation whose session is gone: why, unless it is only on another branch. Says whether it replied. */
export async function explainMissingSession(call: HookCall, copy: BindingCopy, id: string): Promise<boolean> {
  const { workspace, event } = call;
  await catchUp(workspace);
  if (event.kind === 'after-tool') await claimChanges(call, []);
  const accidents = copy.role === 'implementer' ? accidentsIn(sessionAt(workspace, id)) : [];
  const gone = `Session "${quote(id, 120)}" is gone, and no guard is on until it is back.`;
  if (accidents.length > 0) call.send({ context: `${accidentText(call, id, accidents)}\n${gone}` });
  copyBinding(workspace, copy, true);
  return accidents.length > 0;
}

/** For a binding that is damaged and has no copy. */
export function reportLostBinding({ workspace, caller, env, send }: HookCall): void {
  const use = `${commandFor(caller.agent, env)} use ID`;
  send({
    context: `Carryover: the note of this conversation's session was damaged, so no guard is on. Run ${use} with the session that you were working in, or ask the user.`,
  });
  STATE.binding(workspace, caller).remove();
}
