import { quote } from '../../core/briefing/quote';
import { checksOf, mends, outcomeOf, runsCheck } from '../../core/capture/outcome';
import { allRules } from '../../core/guards/ruleList';
import { shortHash } from '../../core/text';
import { isLookup } from '../../core/tools/commandKinds';
import { firstCause } from '../../core/tools/firstCause';
import { addOffer } from '../../store/state/offers';
import { commandOf } from '../full';
import type { Feature, Turn } from '../turn';

const COMMAND_BYTES = 400;
const KEPT_FAILURES = 30;
const KEPT_FAILING = 10;
const RUNS_ALL_GATES = /\bcarryover\S* gate run\s*$/;

/** Keeps the commands that failed, for as long as they have not passed since. */
export const captureFailures: Feature = (turn) => {
  const { event } = turn;
  const source = event.kind === 'after-tool' && !turn.isolated ? event.tool?.command : undefined;
  if (source === undefined) return;
  if (RUNS_ALL_GATES.test(source) && event.result?.().exitCode === 0)
    for (const gate of turn.digest.gates) notePass(turn, gate.command);
  const result = turn.use.commands.every(isLookup) ? undefined : event.result?.();
  const outcome = result && outcomeOf(source, result);
  if (outcome === 'passed') notePass(turn, source);
  if (result && outcome === 'failed')
    noteFailure(turn, source, quote(firstCause(result.output), 300) || `exit code ${String(result.exitCode)}`);
};

function notePass({ attention }: Turn, source: string): void {
  const { failing, trail } = attention;
  // A kept command is on one line, and may be cut.
  const isMended = (command: string): boolean => command === quote(source, COMMAND_BYTES) || mends(source, command);
  attention.failing = failing?.filter((command) => !isMended(command));
  if (trail.failed && isMended(trail.failed.command)) trail.failed = undefined;
}

/** Cut short or put on one line, a script would lose the checks by whose passing it is known to be mended. */
function keptForm(source: string): string {
  const line = quote(source, COMMAND_BYTES);
  const checks = line === source.trim() ? [] : checksOf(source);
  return checks.length > 0 ? quote(['…', ...checks].join('; '), COMMAND_BYTES) : line;
}

function noteFailure(turn: Turn, source: string, cause: string): void {
  const { event, attention } = turn;
  const command = keptForm(source);
  turn.journal({ type: 'failed', command, cause });
  attention.trail.failed = { command, cause };
  if (runsCheck(source)) return;
  attention.failing = [...new Set([...(attention.failing ?? []), command])].slice(-KEPT_FAILING);

  // Times and process ids differ from run to run.
  const signature = shortHash(`${command}\0${cause.replace(/\d+/g, '')}`);
  const isRepeat = attention.failures?.includes(signature);
  attention.failures = [...(attention.failures ?? []), signature].slice(-KEPT_FAILURES);
  const isKnown = allRules(turn.digest.failures).some(({ commands }) => commands?.includes(command));
  if (isRepeat && !isKnown && addOffer(turn.session, { kind: 'failure', command, cause }) && !event.isPlanning())
    turn.say(
      'Carryover: this command has now failed twice in the same way. If it is a dead end, record it: ' +
        `${commandOf(turn)} failure add "TITLE" --why "TEXT" --command "COMMAND"`,
    );
}
