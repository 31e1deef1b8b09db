import type { ToolResult } from '../tools/call';
import { isCheck, isLookup } from '../tools/commandKinds';
import { showsFailedCheck, showsFault } from '../tools/firstCause';
import { invocationOf } from '../tools/invocation';
import { behindRunner } from '../tools/program';
import { ownStepsOf, stepsOf, type Step } from '../tools/steps';
import { operandsOf } from '../tools/words';

/** The steps that do a line's work: not its `cd`, nor the `tail` that it is piped to. */
const workOf = (source: string): Step[] => stepsOf(source).filter(({ words }) => !isLookup(words));

/** It tests, builds or lints. That is red in the normal course of work, and no failed attempt. */
export const runsCheck = (source: string): boolean => workOf(source).some(({ words }) => isCheck(words));

/** The tests, builds and linters of a line, each as a command of its own. */
export const checksOf = (source: string): string[] =>
  workOf(source).flatMap(({ words, folder }) => {
    const command = words.map((word) => (/[\s'"`$;&|<>()#]/.test(word) ? JSON.stringify(word) : word)).join(' ');
    return isCheck(words) ? [folder === '.' ? command : `(cd ${JSON.stringify(folder)} && ${command})`] : [];
  });

/** How a command line ended. Where a pipe or `|| true` hides the exit code, the output has to tell. */
export function outcomeOf(source: string, { exitCode, output }: ToolResult): 'passed' | 'failed' | undefined {
  const own = ownStepsOf(source);
  // A substitution beside the line's own work, such as `$(date)`, hides no exit code.
  const steps = own.every(({ words }) => isLookup(words)) ? stepsOf(source) : own;
  const last = steps.findLastIndex(({ words }) => !isLookup(words));
  // A search that finds nothing also exits with 1.
  if (last < 0) return undefined;
  if (exitCode === undefined) return runsCheck(source) && showsFailedCheck(output) ? 'failed' : undefined;
  const isHidden = steps.slice(last + 1).some(({ joint }) => joint !== 'and');
  if (!isHidden) return exitCode === 0 ? 'passed' : 'failed';
  if (runsCheck(source)) return showsFailedCheck(output) ? 'failed' : 'passed';
  return showsFault(output) ? (exitCode === 0 ? undefined : 'failed') : exitCode === 0 ? 'passed' : undefined;
}

const TESTS = /\b(?:tests?|specs?|jest|vitest|mocha|ava|pytest|unittest|rspec|phpunit|nextest|tox)\b/;
/** Arguments that leave no test out. */
const WHOLE_SUITE =
  /^(?:run|test|discover|\.|\.\/\.\.\.|--(?:test|run|ci|all|workspace|coverage|no-\S+|reporter\S*)|-x)$/;

function runOf({ words, folder }: Step) {
  const run = invocationOf(behindRunner(words), folder);
  const isTest = isCheck(words) && TESTS.test([run.program, ...run.words].join(' '));
  const isSuite = isTest && run.words.every((word) => WHOLE_SUITE.test(word));
  return { ...run, key: [run.program, ...run.words].join(' '), isTest, isSuite, isCheck: isCheck(words) };
}

/** Whether a line that passed shows that one which failed is mended: it ran the same, or more of the same tests. */
export function mends(passed: string, failed: string): boolean {
  const runs = workOf(passed).map(runOf);
  const all = workOf(failed).map(runOf);
  const wanted = all.some((run) => run.isCheck) ? all.filter((run) => run.isCheck) : all;
  const isCovered = (old: ReturnType<typeof runOf>): boolean =>
    runs.some((run) => {
      if (run.key === old.key) return true;
      if (!run.isTest || !old.isTest) return false;
      const isWider =
        run.program === old.program &&
        run.words.every((word) =>
          old.words.some(
            (own) => own === word || own.startsWith(`${word.replace(/\/$/, '')}/`) || own.startsWith(`${word}::`),
          ),
        );
      // `npm test` need not run what `npm run test:e2e` does.
      return isWider || (run.isSuite && !operandsOf(old.words).some((word) => /^test:|e2e/.test(word)));
    });
  return passed === failed || (wanted.length > 0 && wanted.every(isCovered));
}
