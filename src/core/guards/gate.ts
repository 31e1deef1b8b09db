import type { Gate } from '../documents/plan/plan';
import { subcommandOf } from '../tools/commandKinds';
import { programOf, SHELLS, unwrapped } from '../tools/shell';
import { parseShell, UNKNOWN, type SimpleCommand } from '../tools/shellSyntax';

/** A commit or a pull request in a command line, with what the line does before it. */
export interface Publication {
  readonly action: 'git commit' | 'gh pr create';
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

interface Step {
  readonly words: readonly string[];
  readonly folder: string | undefined;
  /** It runs only if the one before it succeeded. */
  readonly joint: 'and' | 'or' | 'other';
  readonly redirects: boolean;
}

const words = (text: string): ReadonlySet<string> => new Set(text.split(' '));
const LOOKS = words(
  'cd pushd popd pwd echo printf true : test [ [[ ls cat head tail wc grep rg sleep date export set fi done which',
);
const GIT_LOOKS = words('add commit push fetch status diff log show branch tag remote rev-parse ls-files config');
const HARMLESS_TARGET = /^\/(?:dev|tmp)\/|(?:^|\/)temps\//;
const MAX_NESTING = 4;

function within(folder: string | undefined, path: string): string | undefined {
  if (path.includes(UNKNOWN) || path === '-') return undefined;
  return /^[/~]/.test(path) ? path : folder && `${folder}/${path}`;
}

function jointOf({ joint }: SimpleCommand): Step['joint'] {
  if (/^\)*&&[\n(]*$/.test(joint)) return 'and';
  return joint.includes('||') ? 'or' : 'other';
}

/** The text that a shell or `eval` is given to run. */
function scriptOf(program: string, rest: readonly string[]): string | undefined {
  if (program === 'eval') return rest.join(' ');
  const at = SHELLS.has(program) ? rest.findIndex((word) => /^-\w*c\w*$/.test(word)) : -1;
  return at < 0 ? undefined : rest[at + 1];
}

function stepsOf(source: string, start: string | undefined = '.', nesting = 0): Step[] {
  const folders: (string | undefined)[] = [start];
  return parseShell(source).flatMap((command): Step[] => {
    folders.length = Math.min(folders.length, command.depth + 1);
    const folder = folders.at(-1);
    const [program, ...rest] = programOf(unwrapped(command.words));
    if (program === 'cd' || program === 'pushd') folders[command.depth] = within(folder, rest.at(-1) ?? '~');
    const redirects = command.outputs.some(({ path }) => !HARMLESS_TARGET.test(path));
    const step = { words: command.words, folder, joint: jointOf(command), redirects };
    const script = scriptOf(program, rest);
    const inner = script !== undefined && nesting < MAX_NESTING ? stepsOf(script, folder, nesting + 1) : [];
    // Only a script that commits is opened: any other may be a gate's own command.
    if (!inner.some(actionOf)) return [step];
    return inner.map((own, index) => (index === 0 ? { ...own, joint: step.joint } : own));
  });
}

function actionOf(step: Step): Publication['action'] | undefined {
  const command = unwrapped(step.words);
  const [program, ...rest] = programOf(command);
  const isTrial = rest.some(
    (word, at) =>
      /^(?:--dry-run|--help|-h)$/.test(word) && !/^(?:-\w*m|--message|--title|--body)$/.test(rest[at - 1] ?? ''),
  );
  if (isTrial) return undefined;
  if (program === 'git') return subcommandOf(command) === 'commit' ? 'git commit' : undefined;
  const opens = program === 'gh' && /^(?:create|new)$/.test(rest[rest.indexOf('pr') + 1] ?? '') && rest.includes('pr');
  return opens ? 'gh pr create' : undefined;
}

function mayChangeFiles(step: Step): boolean {
  const command = unwrapped(step.words);
  const [program, ...rest] = programOf(command);
  if (step.redirects) return true;
  if (program === 'gh') return rest.includes('checkout');
  if (program !== 'git') return program !== '' && program !== 'carryover' && !LOOKS.has(program);
  const isNewBranch = /^(?:checkout -b|switch -c) \S+$/i.test(rest.filter((word) => word !== '-q').join(' '));
  return !GIT_LOOKS.has(subcommandOf(command)) && !isNewBranch;
}

/** Where a git command works, and its words after the subcommand. */
function gitCall({ words: all, folder }: Step): { folder: string | undefined; name: string; rest: string[] } {
  const command = unwrapped(all);
  const [program, ...rest] = programOf(command);
  const name = program === 'git' ? subcommandOf(command) : '';
  const options = rest.slice(0, Math.max(0, rest.indexOf(name)));
  const moved = options.reduce((at, word, index) => (options[index - 1] === '-C' ? within(at, word) : at), folder);
  return { folder: moved, name, rest: rest.slice(options.length + 1) };
}

function stagedBy(step: Step): readonly string[] | 'all' {
  const { folder, name, rest } = gitCall(step);
  if (name === 'commit') return rest.some((word) => /^(?:--all$|-[qnsv]*a[a-z]*$)/.test(word)) ? 'all' : [];
  if (name !== 'add') return [];
  const paths = rest.filter((word) => !word.startsWith('-'));
  if (paths.length === 0) return rest.some((word) => /^(?:-[Au]|--all|--update)$/.test(word)) ? 'all' : [];
  return paths.flatMap((path) => within(folder, path) ?? []);
}

/** How many steps from `at` are this gate's command, word for word: all of its own, or none. */
function gateLength(steps: readonly Step[], at: number, { command }: Gate): number {
  const own = stepsOf(command);
  const matches = own.every((step, index) => {
    const given = steps[at + index];
    const isJoined = index === 0 || given?.joint === step.joint;
    return isJoined && given?.words.join('\0') === step.words.join('\0');
  });
  return matches ? own.length : 0;
}

interface Part extends Step {
  readonly runs: readonly GateRun[];
}

/** The names after `carryover gate run`. `undefined` for any other command, or one that may not run this session's. */
function gatesAskedFor(step: Step): string[] | undefined {
  const [program, ...rest] = programOf(step.words);
  if (program !== 'carryover' || rest.some((word) => /^(?:-C|-h|--help|--dry-run|--session)/.test(word)))
    return undefined;
  const [noun, verb, ...names] = rest.filter((word, at) => !word.startsWith('-') && rest[at - 1] !== '--timeout');
  return noun === 'gate' && verb === 'run' ? names : undefined;
}

/** The line's steps, with those that make up a gate's command as one. */
function partsOf(source: string, gates: readonly Gate[]): Part[] {
  const steps = stepsOf(source);
  const parts: Part[] = [];
  for (let at = 0, step = steps[0]; step; step = steps[at]) {
    const length = Math.max(0, ...gates.map((gate) => gateLength(steps, at, gate)));
    const asked = gatesAskedFor(step);
    const folder = asked ? undefined : (step.folder ?? UNKNOWN);
    const run = gates.filter((gate) =>
      asked ? asked.length === 0 || asked.includes(gate.name) : length > 0 && gateLength(steps, at, gate) === length,
    );
    parts.push({ ...step, runs: run.map((gate) => ({ gate: gate.name, folder })) });
    at += Math.max(1, length);
  }
  return parts;
}

export function publicationsIn(source: string, gates: readonly Gate[]): Publication[] {
  const found: Publication[] = [];
  let after: string | undefined;
  let chained: GateRun[] = [];
  let staged: Publication['staged'] = [];
  for (const part of partsOf(source, gates)) {
    if (part.joint !== 'and') chained = [];
    const more = stagedBy(part);
    staged = staged === 'all' || more === 'all' ? 'all' : [...staged, ...more];
    const action = actionOf(part);
    if (action) found.push({ action, folder: gitCall(part).folder, after, chained, staged });
    // After `||` a gate may be skipped, and the line go on.
    else if (part.runs.length > 0) chained = part.joint === 'or' ? [] : [...chained, ...part.runs];
    else if (mayChangeFiles(part)) [after, chained] = [part.words.join(' ').replaceAll(UNKNOWN, '…'), []];
  }
  return found;
}

/** A pipe, `;` or `|| true` hides a gate's exit code, so such a line tells nothing. */
export function gateRunsIn(source: string, gates: readonly Gate[]): SeenRun[] {
  const parts = partsOf(source, gates);
  if (parts.slice(1).some(({ joint }) => joint !== 'and') || /(?<![&>])&\s*$/.test(source)) return [];
  const changes = (part: Part): boolean => part.runs.length === 0 && mayChangeFiles(part);
  const alone = parts.filter((part) => part.runs.length > 0 || part.words[0] !== 'cd').length === 1;
  return parts.flatMap(({ runs }, at) => {
    const [earlier, later] = [parts.slice(0, at).some(changes), parts.slice(at + 1).some(changes)];
    const own = earlier && later ? [] : runs.filter(({ folder }) => folder !== undefined);
    return own.map((run): SeenRun => ({ ...run, content: earlier ? 'after' : 'before', alone }));
  });
}
