import { gitCallOf } from './git';
import { behindRunner, programOf, SHELLS } from './program';
import { UNKNOWN } from './shellSyntax';
import { isFlag, operandsOf, wordSet } from './words';

/** They only look, and often exit with 1 to say "not there". */
const LOOKERS = wordSet(
  'grep egrep fgrep rg ag ack find fd ls tree cat head tail nl less more bat wc sort uniq cut tr diff cmp jq yq sed ' +
    'awk echo printf test [ [[ which type command man stat file du cd pushd popd pwd true false sleep export ' +
    'set xargs for case fi done esac pgrep lsof ps apt-cache',
);
const GIT_LOOKS = wordSet('grep log show diff blame status ls-files check-ignore rev-parse config');

/** They look, record, remove or handle files by name. Naming something to one of them is not using it. */
const HARMLESS = wordSet('git gh perl tee rm rmdir mkdir touch mv cp chmod apply_patch carryover pkill kill killall');
const HARMLESS_VERBS = wordSet(
  'grep log logs show diff status ls list ps inspect why explain view info search outdated audit tree ' +
    'uninstall remove rm rmi r un unlink del delete purge stop down kill disable help carryover',
);

/** Whatever they are given, they test, build or lint. */
const CHECKERS = wordSet(
  'jest vitest mocha ava pytest tox nox unittest rspec phpunit tsc vue-tsc biome ruff mypy pyright ' +
    'flake8 rubocop shellcheck ctest xcodebuild msbuild webpack esbuild rollup gcc g++ clang javac rustc phpstan ' +
    'jasmine karma bats pre-commit',
);
/** They build when they are given no target, and a target may do anything. */
const BUILDERS = wordSet('make ninja cmake gradle gradlew mvn mvnw');
/** They run the task or the file that they are given first. */
const TASK_RUNNERS =
  /^(?:npm|pnpm|yarn|bun|deno|node|tsx|python[\d.]*|ruby|php|go|cargo|dotnet|swift|dart|flutter|mix|zig|sbt|bazel|just|task|rake|rails|composer|meson|hatch|stack|cabal|lein|dune|mise|helm|terraform|turbo|nx|ng|next|vite|astro|playwright|docker|podman|manage\.py|artisan)$/;
const PASSED_OVER = wordSet('run run-script compose manage.py artisan workspaces foreach +nightly +stable');
const CHECK_WORD =
  /(?:^|[:_./-])(?:t|tests?|specs?|build|compile|assemble|lint|check|typecheck|tsc|verify|coverage|clippy|nextest|vet|analyze|validate|unit|e2e)(?:$|[:_./A-Z-])/;
/** Beside a check's word, these show that it does more: `db:test:reset`, `build-and-deploy`. */
const DOES_MORE =
  /(?:^|[:_./-])(?:deploy|publish|release|push|upload|install|migrate|seed|reset|drop|setup|fix)(?:$|[:_.-])/;
/** A script's name is free, so less counts: `test_login.py` and `build.sh`, but not `send_test_email.py`. */
const CHECK_SCRIPT =
  /(?:^|\/)(?:(?:run[_-]?)?(?:(?:unit|e2e|smoke|integration)[_-])?(?:tests?|specs?|build|lint|checks?|verify)(?:[_-]all)?|test[_-][^/]+|[^/]+[._-](?:tests?|spec))(?:\.\w+)?$|(?:^|\/)(?:tests?|spec)\//;
const REWRITES = /^(?:--fix|--write|--push|--update-?[sS]napshots?|--update|-u|format)$/;
const FLAG_WITH_VALUE = /^(?:-[CcfjwF]|-pl|--prefix|--filter|--workspace|--cwd|--dir)$/;

const withoutValues = (words: readonly string[]): string[] =>
  words.filter((word, at) => !(FLAG_WITH_VALUE.test(words[at - 1] ?? '') && !isFlag(word)));

/** `git -C dir log` is `log`. */
export const subcommandOf = (command: readonly string[]): string =>
  gitCallOf(command)?.name ??
  withoutValues(programOf(command).slice(1)).find((word) => !/^-(?!-help$|-version$)/.test(word)) ??
  '';

/** Its failure says nothing about the work. */
export function isLookup(command: readonly string[]): boolean {
  const [program] = programOf(command);
  if (program === 'git') return GIT_LOOKS.has(subcommandOf(command));
  return program === '' || program === 'carryover' || LOOKERS.has(program);
}

export const asksForHelp = (command: readonly string[]): boolean =>
  command.some((word) => word === '--help' || word === '--version');

/** Whether the command, up to one of its words, is one that does not use what it names: `python -m pip uninstall`. */
export function isHarmless(lead: readonly string[]): boolean {
  const [program, ...rest] = programOf(lead);
  return isLookup(lead) || HARMLESS.has(program) || rest.some((word) => HARMLESS_VERBS.has(word));
}

const isChecker = (program: string): boolean => CHECKERS.has(program) || /^[\w-]+lint$/.test(program);

const namesCheck = (word: string): boolean =>
  isChecker(word) || ((/\/|\.\w+$/.test(word) ? CHECK_SCRIPT : CHECK_WORD).test(word) && !DOES_MORE.test(word));

/** Unmistakably a test, build or lint, which is red in the normal course of work: `make test`, but not `make deploy`. */
export function isCheck(command: readonly string[]): boolean {
  const [program, ...rest] = programOf(behindRunner(command));
  if (/^(?:prettier|black|ruff)$/.test(program) && rest.includes('--check')) return true;
  if (rest.some((word) => REWRITES.test(word))) return false;
  if (isChecker(program)) return true;
  if (program === 'cypress') return rest[0] === 'run';
  const targets = operandsOf(withoutValues(rest)).filter((word) => !/^\d+$|=/.test(word));
  if (BUILDERS.has(program))
    return (
      targets.at(-1) !== 'clean' &&
      targets.every((target) => /^(?:all|clean|package|\.+)$/.test(target) || namesCheck(target))
    );
  if (!TASK_RUNNERS.test(program) && !SHELLS.has(program)) return !isLookup(command) && namesCheck(program);
  if (/^(?:docker|podman)$/.test(program) && targets.some((word) => word === 'run' || word === 'exec'))
    return rest.slice(-8).some((word, at, last) => isKnownTool(word) && isCheck(last.slice(at)));
  const task = program === 'yarn' && targets[0] === 'workspace' ? targets.slice(2) : targets;
  return (
    rest.some((word) => /^--(?:test|check)$/.test(word)) ||
    namesCheck(task.find((word) => !PASSED_OVER.has(word)) ?? '')
  );
}

const isKnownTool = (word: string): boolean => isChecker(word) || BUILDERS.has(word) || TASK_RUNNERS.test(word);

const RESTORING = wordSet('checkout restore revert reset stash switch apply rebase cherry-pick clean');

export function canRestoreFiles(command: readonly string[]): boolean {
  const [program] = programOf(command);
  return program === 'patch' || (program === 'git' && RESTORING.has(subcommandOf(command)));
}

/** Whether the commands may write files that cannot be told from their words, as any script may. */
export const mayWriteUnseen = (commands: readonly (readonly string[])[]): boolean =>
  commands.some((command) => {
    const [program] = programOf(command);
    if (program === 'git') return subcommandOf(command) === 'apply';
    return program === 'xargs' || !isLookup(command) || command.some((word) => word.includes(UNKNOWN));
  });
