import * as v from 'valibot';
import type { Gate } from '../core/documents/plan/plan';
import { statusLine, type GateStatus } from '../core/gateVerdict';
import { Refusal } from '../core/refusal';
import { oneLine } from '../core/text';
import { runGate } from '../session/gates/run';
import { checkGates, gateStatuses } from '../session/gates/verdicts';
import type { SessionReader } from '../session/reader';
import { defineAction } from './action';
import { optionalLine, wholeNumber } from './inputs';
import { lines } from './present';

function gateText(gate: GateStatus): string {
  const { failure, log } = (gate.status === 'failed' && gate.verdict) || {};
  return lines(
    statusLine(gate),
    ...(failure?.lines ?? []).map((line) => `  > ${line}`),
    failure && `  Reproduce: ${failure.reproduce}`,
    log && `  Log: ${log}`,
  );
}

function chosenGates(session: SessionReader, name: string | undefined): readonly Gate[] {
  const { gates } = session.plan().plan;
  const chosen = gates.filter((gate) => !name || gate.name === name);
  if (chosen.length > 0) return chosen;
  if (gates.length === 0)
    throw new Refusal(
      'not-found',
      `The plan of "${session.id}" has no gate.`,
      'Add one: carryover plan set --gate "test=npm test"',
    );
  throw new Refusal(
    'not-found',
    `There is no gate "${name ?? ''}". There are: ${gates.map((gate) => gate.name).join(', ')}.`,
  );
}

const run = defineAction({
  name: 'gate run',
  summary: "Run the plan's gates, and record each verdict against the files that it ran on.",
  details: 'You see the output as it comes. An agent gets the first cause, the relevant lines and the path of the log.',
  effect: 'privileged',
  input: v.strictObject({
    name: optionalLine('NAME', 'Only this gate.'),
    timeout: v.optional(
      wholeNumber('The time limit of each, in seconds. By default, the setting "gateSeconds".', 1, 86_400),
    ),
  }),
  positional: ['name'],
  examples: ['', 'test --timeout 120'],
  async run({ name, timeout }, { session, workspace, caller, env, host }) {
    const chosen = chosenGates(session(), name);
    // A raw log would bury the cause in the model's context, and could not be masked as it comes.
    const onOutput = caller.kind === 'person' ? host.stream : undefined;
    let passed = true;
    for (const gate of chosen) {
      onOutput?.(`${gate.name}: ${oneLine(gate.command)}\n`);
      const verdict = await runGate(session(), gate, {
        seconds: timeout ?? workspace.settings.gateSeconds,
        env,
        onOutput,
      });
      passed &&= verdict.passed;
    }
    // A gate may have changed files that it, or an earlier one, covers.
    const gates = gateStatuses(session(), chosen);
    return { passed: passed && gates.every(({ status }) => status === 'passed'), gates };
  },
  present: ({ gates }) =>
    lines(
      ...gates.map(gateText),
      gates.some(({ status }) => status === 'stale') &&
        'Files changed during the run. Run it again, and have git ignore what a gate generates.',
    ),
  failed: ({ passed }) => !passed,
});

const check = defineAction({
  name: 'gate check',
  summary: 'Exit with 0 only if every gate has passed on the present files. It runs nothing.',
  effect: 'read',
  input: v.strictObject({}),
  examples: ['', '--session login'],
  run: (_, { session }) => checkGates(session()),
  present: ({ passed, gates, stagedApart }) =>
    lines(
      ...gates.map(gateText),
      stagedApart.length > 0 &&
        `Staged with other content than the files have now: ${stagedApart.join(', ')}. Stage them again.`,
      !passed && gates.some(({ status }) => status !== 'passed') && 'Run "carryover gate run".',
    ) || 'The plan has no gate.',
  failed: ({ passed }) => !passed,
});

export const GATE_ACTIONS = [run, check] as const;
