import { programOf } from './shell';

const words = (text: string): ReadonlySet<string> => new Set(text.split(' '));

/** They only look, and often exit with 1 to say "not there". */
const LOOKERS = words(
  'grep egrep fgrep rg ag ack find fd ls tree cat head tail nl less more bat wc sort uniq cut tr diff cmp jq yq sed ' +
    'awk echo printf test [ [[ which type command man stat file du cd pushd popd pwd true false sleep export ' +
    'xargs for case fi done esac pgrep lsof ps apt-cache',
);
const GIT_LOOKS = words('grep log show diff blame status ls-files check-ignore rev-parse config');

/** They look, record, remove or handle files by name. Naming something to one of them is not using it. */
const HARMLESS = words('git gh perl tee rm rmdir mkdir touch mv cp chmod apply_patch carryover pkill kill killall');
const HARMLESS_VERBS = words(
  'grep log logs show diff status ls list ps inspect why explain view info search outdated audit tree ' +
    'uninstall remove rm rmi r un unlink del delete purge stop down kill disable help carryover',
);

/** They run the program that they are given. */
const RUNNERS = words('npx pnpx bunx uvx');

const CHECKERS = words(
  'jest vitest mocha ava playwright cypress pytest tox nox unittest rspec phpunit nextest tsc vue-tsc eslint biome ' +
    'prettier stylelint ruff black mypy pyright pylint flake8 rubocop shellcheck make ninja cmake ctest gradle ' +
    'gradlew mvn mvnw bazel xcodebuild webpack esbuild rollup gcc g++ clang javac rustc t',
);
const CHECK_WORD =
  /(?:^|[:_./-])(?:tests?|specs?|build|compile|lint|check|typecheck|verify|coverage|clippy|vet|e2e)(?:$|[:_./-])/;

/** `git -C dir log` is `log`. */
export function subcommandOf(command: readonly string[]): string {
  const [, ...rest] = programOf(command);
  const isValue = (index: number): boolean => /^(?:-[Cc]|--prefix|--filter)$/.test(rest[index - 1] ?? '');
  return rest.find((word, index) => !isValue(index) && !/^-(?!-help$|-version$)/.test(word)) ?? '';
}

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

/** Whether the word that follows these is run as a program. */
export function runsNext(lead: readonly string[]): boolean {
  const [program, ...rest] = programOf(lead);
  if (RUNNERS.has(program)) return rest.every((word) => word.startsWith('-'));
  return /^(?:python[\d.]* -m|(?:npm|pnpm|yarn|bundle) (?:exec|dlx)|(?:uv|poetry) run)$/.test(
    [program, ...rest].join(' '),
  );
}

/** A test, build or lint, which is red in the normal course of work. */
export function isCheck(command: readonly string[]): boolean {
  const [program, ...rest] = programOf(command);
  const installs = [subcommandOf(command), ...rest.slice(0, 3)].some((word) => /^(?:install|i|add|get)$/.test(word));
  if (installs || HARMLESS.has(program)) return false;
  return [program, ...rest.slice(0, 8)].some((word) => CHECKERS.has(word) || CHECK_WORD.test(word));
}

const RESTORING = words('checkout restore revert reset stash switch apply rebase cherry-pick clean');

export function canRestoreFiles(command: readonly string[]): boolean {
  const [program] = programOf(command);
  return program === 'patch' || (program === 'git' && RESTORING.has(subcommandOf(command)));
}
