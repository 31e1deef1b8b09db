import type { Gate } from '../documents/plan/plan';
import { isCheck } from '../tools/commandKinds';
import { filesWritten } from '../tools/fileWrites';
import { gitCallOf } from '../tools/git';
import { haveSameArguments, invocationOf, type Invocation } from '../tools/invocation';
import { behindRunner, programOf, splitVariables } from '../tools/program';
import { NEW_TEMP_PATH, UNKNOWN } from '../tools/shellSyntax';
import { ownStepsOf, within, type Step } from '../tools/steps';
import { wordSet } from '../tools/words';

/** They make commits too, but may be the way back to green. */
const COMBINING = ['merge', 'revert', 'cherry-pick'] as const;
const MAKES_NO_COMMIT = /^--(?:dry-run|help|abort|quit|skip|no-commit|ff-only|squash)$/;

export const isCombining = ({ action }: Publication): boolean => COMBINING.some((name) => action === `git ${name}`);

/** A commit or a pull request in a command line, with what the line does before it. */
export interface Publication {
  readonly action: 'git commit' | 'gh pr create' | `git ${(typeof COMBINING)[number]}`;
  /** Relative to where the line starts, or absolute. `undefined` where only the shell knows. */
  readonly folder: string | undefined;
  /** The last command before it that may change files. */
  readonly after: string | undefined;
  /** Gates that run after that command, and whose failure would stop the line short of the commit. */
  readonly chained: readonly GateRun[];
  /** What the line stages afresh, as paths like `folder`. `all` is every tracked file. */
  readonly staged: readonly string[] | 'all';
}

export interface GateRun {
  readonly gate: string;
  /** As in a publication. `undefined` also for `gate run`, which finds the project's top by itself. */
  readonly folder: string | undefined;
}

/** A gate's own command in a line that can succeed only if the gate does. */
export interface SeenRun extends GateRun {
  /** Whether the files that it runs on are those from before the call, or those after it. */
  readonly content: 'before' | 'after';
  /** Nothing else in the line can fail, so a failure is the gate's. */
  readonly alone: boolean;
}

/** A step, or the steps that make up a gate's command. */
interface Part extends Step {
  readonly runs: readonly GateRun[];
}

const LOOKS = wordSet(
  'cd pushd popd pwd echo printf true : test [ [[ ls cat head tail wc grep rg sleep date export set fi done which ' +
    'sort uniq cut tr jq diff mkdir exit carryover',
);
/** They change only the files that `filesWritten` names. */
const PLAIN_WRITERS = wordSet('tee sed');
const GIT_LOOKS = wordSet('add commit push fetch status diff log show branch tag remote rev-parse ls-files config');
const HARMLESS_TARGET = /^\/(?:dev|tmp)\/|(?:^|\/)temps\//;

function actionOf({ words }: Step): Publication['action'] | undefined {
  const git = gitCallOf(words);
  if (git) {
    const name = (['commit', ...COMBINING] as const).find((known) => known === git.name);
    return name && !git.flags.some((flag) => MAKES_NO_COMMIT.test(flag)) ? `git ${name}` : undefined;
  }
  const [program, ...rest] = programOf(words);
  if (program !== 'gh' || !rest.includes('pr') || !/^(?:create|new)$/.test(rest[rest.indexOf('pr') + 1] ?? ''))
    return undefined;
  const isTrial = (word: string, at: number): boolean =>
    /^(?:--dry-run|--help|-h)$/.test(word) && !/^(?:--title|--body)$/.test(rest[at - 1] ?? '');
  return rest.some(isTrial) ? undefined : 'gh pr create';
}

function mayChangeFiles({ words, outputs }: Step): boolean {
  const [program, ...rest] = programOf(behindRunner(words));
  const written = PLAIN_WRITERS.has(program) ? filesWritten(words, '') : [];
  if ([...outputs, ...written].some(({ path }) => !HARMLESS_TARGET.test(path))) return true;
  if (program === 'gh') return rest.includes('checkout');
  const git = gitCallOf(words);
  if (git) {
    const makesBranch = git.flags.some((flag) => /^(?:-[bB]$|--create=)/.test(flag));
    return !GIT_LOOKS.has(git.name) && !(makesBranch && git.operands.length <= Number(git.name === 'checkout'));
  }
  // A test or a linter leaves the sources alone. A build may not.
  const onlyReads = isCheck(words) && /test|spec|lint|check|clippy|mypy|\bvet\b|--noEmit/.test(words.join(' '));
  return program !== '' && !LOOKS.has(program) && !PLAIN_WRITERS.has(program) && !onlyReads;
}

/** A substitution is mostly there for what it prints, as `$(git describe)` is. So only a plain write counts. */
const plainlyWrites = ({ words, outputs }: Step): boolean =>
  [...outputs, ...filesWritten(words, '')].some(({ path }) => !HARMLESS_TARGET.test(path));

const writesInside = ({ substituted }: Step): boolean =>
  substituted?.flat().some((step) => plainlyWrites(step) || writesInside(step)) === true;

function stagedBy({ words, folder }: Step): readonly string[] | 'all' {
  const git = gitCallOf(words, folder);
  if (git?.name !== 'add' && git?.name !== 'commit') return [];
  if (git.operands.length === 0) return git.flags.some((flag) => /^--(?:all|update)$/.test(flag)) ? 'all' : [];
  return git.operands.map((path) => within(git.folder, path)).filter((path) => !path.includes(UNKNOWN));
}

/** The folder of a repository that the step makes. */
function repositoryMadeBy({ words, folder }: Step): string | undefined {
  const git = gitCallOf(words, folder);
  if (git?.name !== 'init' && git?.name !== 'clone') return undefined;
  const hasValue = git.flags.some((flag) => /^(?:-b|--branch|--initial-branch|--depth)$/.test(flag));
  const [first, second] = git.operands.slice(Number(hasValue));
  const name = git.name === 'init' ? first : (second ?? first?.replace(/^.*[/:]|\.git$/g, ''));
  return within(git.folder, name ?? '.');
}

/** `python -m pytest` runs the gate `pytest`. */
const runOf = ({ words, folder }: Step): Invocation =>
  invocationOf([...splitVariables(words)[0], ...behindRunner(words)], folder);

/** The agent may set more variables, but not leave out or change one of the gate's own. */
const isSameRun = (own: Invocation, given: Invocation): boolean =>
  own.program.replace(/^python3$/, 'python') === given.program.replace(/^python3$/, 'python') &&
  haveSameArguments(own, given) &&
  own.variables.every((variable) => given.variables.includes(variable));

/** The folder that a gate would have to start in, for its own `cd` to lead to where the step runs. */
function startOf(own: string, given: string): string | undefined {
  if (own === given) return '.';
  if (own === '.') return given;
  return given.endsWith(`/${own}`) ? given.slice(0, -own.length - 1) : undefined;
}

/** The names after `carryover gate run`. `undefined` for any other command, or one that may not run this session's. */
function gatesAskedFor(step: Step): string[] | undefined {
  const [program, ...rest] = programOf(behindRunner(step.words));
  if (program !== 'carryover' || rest.some((word) => /^(?:-C|-h|--help|--dry-run|--session)/.test(word)))
    return undefined;
  const [noun, verb, ...names] = rest.filter((word, at) => !word.startsWith('-') && rest[at - 1] !== '--timeout');
  return noun === 'gate' && verb === 'run' ? names : undefined;
}

/** Each step has its folder already, so a `cd` after `&&` says nothing more. */
const withoutCd = (steps: readonly Step[]): Step[] =>
  steps.flatMap((step, at) => {
    const isCd = (other: Step | undefined): boolean => other?.words[0] === 'cd';
    if (isCd(step) && steps[at + 1]?.joint === 'and') return [];
    const before = steps[at - 1];
    return before && isCd(before) && step.joint === 'and' ? [{ ...step, joint: before.joint }] : [step];
  });

/** The line's steps, with those that make up a gate's command as one. */
function partsOf(line: readonly Step[], gates: readonly Gate[]): Part[] {
  const withRuns = (own: readonly Step[]) => withoutCd(own).map((step) => ({ ...step, run: runOf(step) }));
  const steps = withRuns(line);
  const commands = gates.map(({ name, command }) => ({ gate: name, own: withRuns(ownStepsOf(command)) }));
  const parts: Part[] = [];
  for (let at = 0, step = steps[0]; step; step = steps[at]) {
    const matches = commands.flatMap(({ gate, own }) => {
      const starts = own.map(({ run, joint }, index) => {
        const given = steps[at + index];
        const isSame = given && (index === 0 || given.joint === joint) && isSameRun(run, given.run);
        return isSame ? startOf(run.folder, given.run.folder) : undefined;
      });
      const [folder] = starts;
      return folder !== undefined && starts.every((start) => start === folder)
        ? { gate, folder, length: own.length }
        : [];
    });
    const asked = gatesAskedFor(step);
    const runs = asked
      ? gates
          .filter(({ name }) => asked.length === 0 || asked.includes(name))
          .map(({ name }) => ({ gate: name, folder: undefined }))
      : matches.map(({ gate, folder }) => ({ gate, folder }));
    const length = Math.max(1, ...matches.map((match) => match.length));
    const isWhole = (_: GateRun, index: number): boolean => asked !== undefined || matches[index]?.length === length;
    parts.push({ ...step, runs: runs.filter(isWhole) });
    at += length;
  }
  return parts;
}

/** Commits in a repository that the line itself makes, as for a trial, are left out. So is one like an earlier one. */
export function publicationsIn(source: string, gates: readonly Gate[]): Publication[] {
  if (!/commit|merge|revert|cherry-pick|\bpr\b/.test(source)) return [];
  const found = new Map<string, Publication>();
  const [staged, scratch] = [new Set<string>(), new Set([NEW_TEMP_PATH])];
  let after: string | undefined;
  let stagesAll = false;
  let changes = 0;
  /** A substitution starts with the gates that were chained before it, and hands none of its own back. */
  const follow = (steps: readonly Step[], around?: ReadonlyMap<string, GateRun>): void => {
    const chained = new Map(around);
    for (const [at, part] of partsOf(steps, gates).entries()) {
      if (at > 0 && part.joint !== 'and') chained.clear();
      part.substituted?.forEach((inner) => {
        const before = changes;
        follow(inner, chained);
        if (changes > before) chained.clear();
      });
      const [more, made, action] = [stagedBy(part), repositoryMadeBy(part), actionOf(part)];
      if (more === 'all') stagesAll = true;
      else for (const path of more) staged.add(path);
      if (made !== undefined && made !== '.') scratch.add(made);
      const place = action && (gitCallOf(part.words, part.folder)?.repository ?? part.folder);
      const key = place && JSON.stringify([action, place, after === undefined, ...chained.keys()]);
      if (action && place && key && !found.has(key) && !scratch.has(place) && !place.startsWith(NEW_TEMP_PATH)) {
        const folder = place.includes(UNKNOWN) ? undefined : place;
        found.set(key, {
          action,
          folder,
          after,
          chained: [...chained.values()],
          staged: stagesAll ? 'all' : [...staged],
        });
      }
      // After `||` a gate may be skipped, and the line go on.
      if (part.joint !== 'or') for (const run of part.runs) chained.set(JSON.stringify(run), run);
      if (part.runs.length === 0 && (around ? plainlyWrites : mayChangeFiles)(part)) {
        changes++;
        after = part.words.join(' ').replaceAll(UNKNOWN, '…');
        chained.clear();
      }
    }
  };
  follow(ownStepsOf(source));
  return [...found.values()];
}

/** A pipe, `;` or `|| true` hides a gate's exit code, so such a line tells nothing. */
export function gateRunsIn(source: string, gates: readonly Gate[]): SeenRun[] {
  const parts = partsOf(ownStepsOf(source), gates);
  const isHidden = parts.slice(1).some(({ joint }) => joint !== 'and') || /(?<![&>])&\s*$|(?:^|&&)\s*!\s/.test(source);
  if (isHidden || parts.every(({ runs }) => runs.length === 0)) return [];
  const changes = parts.map((part) => part.runs.length === 0 && (mayChangeFiles(part) || writesInside(part)));
  const [first, last] = [changes.indexOf(true), changes.lastIndexOf(true)];
  const alone =
    parts.filter(({ runs, words: [program] }) => runs.length > 0 || (program && program !== 'set')).length === 1;
  return parts.flatMap(({ runs }, at) => {
    const [earlier, later] = [first >= 0 && first < at, last > at];
    const own = earlier && later ? [] : runs.filter(({ folder }) => folder !== undefined);
    return own.map((run): SeenRun => ({ ...run, content: earlier ? 'after' : 'before', alone }));
  });
}
