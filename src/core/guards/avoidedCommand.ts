import { asksForHelp, isCheck, isHarmless, isLookup } from '../tools/commandKinds';
import { installedBy, packageName } from '../tools/install';
import { haveSameArguments, invocationOf } from '../tools/invocation';
import { behindRunner, programOf } from '../tools/program';
import { isFlag, operandsOf, wordSet } from '../tools/words';
import { countUses, isBareWord, namesPackage } from './uses';

/** Their argument is itself a query or a request. */
const CLIENT = /^(?:psql|mysql|mariadb|sqlite3|mongosh|redis-cli|curl|wget)$/;
const SERVICE_MANAGERS = wordSet('docker docker-compose podman systemctl service brew pm2 supervisorctl');
const STARTING = wordSet('up start restart enable run create pull');
const INSPECTING = wordSet('version help list ls show info why status ps images logs inspect describe view outdated');
/** Those of `docker run` that take no value. */
const SWITCH = /=|^-[ditP]+$|^--(?:rm|detach|init|interactive|tty|privileged|read-only|build|no-deps|wait|now|user)$/;

/** The services and images that a command starts. */
function startedBy([program, ...rest]: readonly [string, ...string[]]): string[] {
  if (program === 'kubectl')
    return rest.flatMap((word, at) => (rest[at - 1] === '--image' ? word : (/^--image=(.*)/.exec(word)?.[1] ?? [])));
  const verb = rest.findIndex((word) => STARTING.has(word));
  if (!SERVICE_MANAGERS.has(program) || verb < 0 || /^(?:exec|volume|network)$/.test(rest[0] ?? '')) return [];
  if (program === 'service') return rest.slice(0, verb);
  const words = rest.slice(verb + 1);
  if (rest[verb] !== 'run' && rest[verb] !== 'create') return operandsOf(words);
  const isValue = (at: number): boolean => isFlag(words[at - 1] ?? '') && !SWITCH.test(words[at - 1] ?? '');
  return words.filter((word, at) => !isFlag(word) && !isValue(at)).slice(0, 1);
}

/** Whether the command installs, starts or runs something of that name. */
export function bringsIn(command: readonly string[], name: string): boolean {
  if (asksForHelp(command)) return false;
  const run = behindRunner(command);
  const [program, ...rest] = programOf(run);
  // `npm create vite` and `yarn jest` run the package.
  const isDelegated = /^(?:npm|pnpm|yarn|bun)$/.test(program) && /^(?:create|init)$/.test(rest[0] ?? '');
  const delegate = isDelegated ? rest[1] : /^(?:pnpm|yarn)$/.test(program) ? rest[0] : undefined;
  const onlyLooks =
    (rest.length === 1 && /^-[vVh]$/.test(rest[0] ?? '')) || INSPECTING.has(rest[rest[0] === 'compose' ? 1 : 0] ?? '');
  const programs = onlyLooks
    ? []
    : [programOf(command)[0], program, delegate ?? '', ...run.slice(0, 1).filter((word) => word.startsWith('@'))];
  return [...programs, ...startedBy([program, ...rest])]
    .map((word) => packageName(word).replace(/(?:-server)?(?:\.service)?$/, ''))
    .concat(installedBy(command))
    .some((word) => namesPackage(word, name));
}

/** A package's version aside. */
const isWord = (word: string | undefined, expected: string): boolean =>
  word !== undefined &&
  word.startsWith(expected) &&
  /^(?:$|[@=<>~^[]|:(?:\d|latest))/.test(word.slice(expected.length));

/** `git push origin main -f` is a `git push --force`: the flags may stand anywhere, and in either form. */
function isRunOf(command: readonly string[], avoided: readonly string[]): boolean {
  const [given, wanted] = [invocationOf(command), invocationOf(avoided)];
  const operands = operandsOf(given.words);
  // A flag that does not tell two runs apart may still be the very thing that is avoided.
  const overlooked = avoided.filter(
    (_, at) => at > 0 && haveSameArguments(wanted, invocationOf(avoided.toSpliced(at, 1))),
  );
  return (
    given.program === wanted.program &&
    operandsOf(wanted.words).every((expected, at) => isWord(operands[at], expected)) &&
    [...wanted.words, ...overlooked.filter(isFlag)].every((expected) =>
      [...given.words, ...command].some((word) => isWord(word, expected)),
    ) &&
    wanted.variables.every((variable) => given.variables.includes(variable)) &&
    !(given.words.includes('--dry-run') && !wanted.words.includes('--dry-run'))
  );
}

/** Whether the command runs, installs or passes on the text, as against looking for it or removing it. */
export function usesAvoided(command: readonly string[], needle: string): boolean {
  if (!needle.trim() || asksForHelp(command)) return false;
  const [program, ...rest] = programOf(command);
  // An SQL keyword, such as TRUNCATE, is told from a table's name by its capitals.
  const isInQuery = (): boolean => CLIENT.test(program) && rest.some((word) => countUses(word, needle) > 0);
  if (isBareWord(needle)) return bringsIn(command, needle) || (/^[A-Z_]+$/.test(needle) && isInQuery());

  const wanted = needle.trim().split(/\s+/);
  if ((programOf(wanted)[0] && isRunOf(command, wanted)) || isInQuery()) return true;
  if (wanted.length === 1 && bringsIn(command, needle)) return true;
  if (program === 'git' && isFlag(needle) && !isLookup(command) && invocationOf(command).words.includes(needle))
    return true;
  const start = command.findIndex((_, at) => wanted.every((expected, index) => isWord(command[at + index], expected)));
  if (start <= 0) return start === 0 && !command.includes('--dry-run');
  const lead = command.slice(0, start);
  // What is avoided may be a flag, such as `--no-verify`.
  if (isFlag(needle)) return !isLookup(lead) && !/^(?:--|--avoid|-m|-t)$/.test(lead.at(-1) ?? '');
  return behindRunner(lead).length === 0 || (!isHarmless(lead) && !isCheck(command));
}
