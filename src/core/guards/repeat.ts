import { maskSecrets } from '../secrets';
import { oneLine } from '../text';
import { isCheck, isLookup } from '../tools/commandKinds';
import { haveSameArguments, invocationOf, type Invocation } from '../tools/invocation';
import { programOf } from '../tools/program';
import { commandOfStep } from '../tools/shell';
import { ownStepsOf, stepsOf, within, type Step } from '../tools/steps';
import type { Attempt } from './guard';

/** With a variable or a masked secret in it, only the very same line is known to be the same command. */
const isOpaque = (recorded: string): boolean => /[$`]|\[masked\]/.test(recorded);

/** They go to a folder, or trim the output of the command that matters. */
function isIncidental({ words, piped, outputs }: Step): boolean {
  const [program] = programOf(words);
  return (
    /^(?:|cd|pushd|popd|set|true)$/.test(program) ||
    (piped && outputs.length === 0 && (isLookup(words) || program === 'tee'))
  );
}

const mainSteps = (line: string): Step[] => ownStepsOf(line).filter((step) => !isIncidental(step));

const runOf = (step: Step): Invocation => invocationOf(commandOfStep(step), step.folder);

/** Whether a line only tests, builds or lints. Such a line is never banned: running it again is how work gets done. */
export function onlyChecks(line: string): boolean {
  const steps = mainSteps(line).filter(({ words }) => !/^(?:echo|export)$/.test(words[0] ?? ''));
  return steps.length > 0 && steps.every(({ words }) => isCheck(words));
}

/** A word that each repeat of the command has once it is spelled out, or none. */
export const commandClue = (recorded: string): string =>
  (isOpaque(recorded) ? [] : mainSteps(recorded).map(runOf))
    .flatMap(({ program, words }) => [program.slice(program.lastIndexOf('/') + 1), ...words])
    .reduce((longest, word) => (word.length > longest.length ? word.replace(/^\.\//, '') : longest), '');

function isSameRun(failed: Invocation, given: Invocation, { inProject = (path) => path }: Attempt): boolean {
  if (!haveSameArguments(failed, given) || failed.variables.join('\0') !== given.variables.join('\0')) return false;
  const folder = inProject(given.folder);
  if (folder === undefined) return false;
  // A record that names no folder does not say where its command was run.
  const isThere =
    failed.folder === '.' || [given.folder, folder].includes(failed.folder) || folder === inProject(failed.folder);
  if (failed.program === given.program) return isThere;
  const isScript = failed.program.includes('/') && given.program.includes('/');
  return isScript && within(failed.folder, failed.program) === inProject(within(given.folder, given.program));
}

/** Whether the call runs what the recorded line ran. With another variable or flag, it may be the very fix. */
export function repeats(recorded: string, attempt: Attempt): boolean {
  const { source = '' } = attempt;
  if (onlyChecks(recorded)) return false;
  if (isOpaque(recorded))
    return source.length < 4000 && maskSecrets(oneLine(source)) === maskSecrets(oneLine(recorded));
  const [failed, given] = [mainSteps(recorded), stepsOf(source)];
  const exportsIn = (steps: readonly Step[]): string[] =>
    steps.flatMap(({ words: [first, ...rest] }) => (first === 'export' ? invocationOf(rest).variables : []));
  const runs = given.map(runOf);
  return (
    failed.length > 0 &&
    exportsIn(given).every((variable) => exportsIn(failed).includes(variable)) &&
    failed.map(runOf).every((part) => runs.some((run) => isSameRun(part, run, attempt)))
  );
}
