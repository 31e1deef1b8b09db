import fs from 'node:fs';
import path from 'node:path';
import type { Verdict } from '../../core/gateVerdict';
import { reviewPrompt, verdictIn, type Assignment, type FailedTry } from '../../core/run/prompts';
import { maskSecrets } from '../../core/secrets';
import { oneLine, shorten } from '../../core/text';
import { runGate } from '../../session/gates/run';
import { gateStatuses } from '../../session/gates/verdicts';
import { bringReviewBack, reviewFile, setReviewAside } from '../../session/run/review';
import { readIfPresent } from '../../store/files/disk';
import { RUN_VARIABLE } from '../../store/state/runProcesses';
import { holdConversation, throwIfUnable } from './conversation';
import { Halt, type Run } from './run';

export type Objection = Omit<FailedTry, 'files'>;

/** Runs the gates that the run began with, and gives the verdicts that failed. */
export async function runGates(run: Run): Promise<Verdict[]> {
  const { workspace, env } = run.context;
  const { current } = run.state;
  const failed: Verdict[] = [];
  for (const gate of run.plan.gates) {
    run.throwIfHalted();
    run.update({ current: current && { ...current, phase: 'gate', gate: gate.name } });
    const options = { seconds: workspace.settings.gateSeconds, env: { ...env, [RUN_VARIABLE]: run.state.id } };
    const verdict = await runGate(run.session, gate, { ...options, signal: run.signal }).finally(() =>
      run.signal.throwIfAborted(),
    );
    run.say(`Gate ${gate.name} ${verdict.passed ? 'passed' : `failed: ${verdict.failure?.cause ?? ''}`}`, 1);
    if (!verdict.passed) failed.push(verdict);
  }
  return failed;
}

export const isStale = (run: Run): boolean =>
  gateStatuses(run.session, run.plan.gates).some(({ status }) => status === 'stale' || status === 'not run');

/** A gate such as a formatter changes what the gates before it ran on, and then they all run once more. */
export async function checkGates(run: Run): Promise<Objection | undefined> {
  const first = await runGates(run);
  const [failed] = first.length === 0 && isStale(run) ? await runGates(run) : first;
  if (!failed) return undefined;
  const detail = [...(failed.failure?.lines ?? []), `The whole output: ${failed.log ?? ''}`].join('\n');
  return { cause: `the gate ${failed.gate} failed: ${failed.failure?.cause ?? ''}`, detail, gate: failed.gate };
}

/** The review goes to the run's folder, or the next ticket's agent would be told to read it. */
async function takeReview(run: Run, prompt: (file: string) => string, name: string): Promise<string> {
  const file = reviewFile(run.session);
  const { current } = run.state;
  setReviewAside(run.session, run.folder);
  run.update({ current: current && { ...current, phase: 'review', gate: undefined } });
  try {
    const ending = await holdConversation(run, 'evaluator', prompt(file), name);
    const answers = [readIfPresent(file) ?? '', ending.report.message];
    const review = answers.find(verdictIn);
    fs.writeFileSync(path.join(run.folder, `${name}.md`), review ?? answers.join('\n'));
    if (review !== undefined) return review;
    run.throwIfSpent();
    throwIfUnable(run, ending);
    throw new Halt(
      `The evaluator gave no verdict${ending.timedOut ? ' in time' : ''}. Run again, with or without --review.`,
    );
  } finally {
    bringReviewBack(run.session, run.folder);
    run.update({ current });
  }
}

export async function checkByReview(run: Run, ticket: Assignment, files: readonly string[], name: string) {
  run.throwIfSpent();
  run.say('Review', 1);
  const review = maskSecrets(await takeReview(run, (file) => reviewPrompt(ticket, files, file), `${name}-review`));
  const passed = verdictIn(review) === 'pass';
  const finding = shorten(oneLine(review.replace(/^[^]*?\bfail(?:ed)?\b[\s*_.:!—-]*/i, '')), 200);
  run.say(passed ? 'The review passed' : `The review failed: ${finding}`, 1);
  return passed ? undefined : ({ cause: `the review failed: ${finding}`, detail: review } satisfies Objection);
}
