import { programOf } from './shell';

const words = (text: string): ReadonlySet<string> => new Set(text.split(' '));

/** They look, print, record or remove. Naming something to one of them is not using it. */
const HARMLESS = words(
  'grep egrep fgrep rg ag ack find fd ls tree cat head tail nl less more bat wc sort uniq cut tr diff cmp jq yq sed ' +
    'awk perl echo printf tee test [ [[ which type man stat file du cd pushd popd pwd true false sleep export rm ' +
    'xargs for case apply_patch gh carryover pgrep pkill kill',
);
const HARMLESS_SUBCOMMANDS = words(
  'grep log show diff blame status commit rm tag branch ls-files ls list why explain view info search outdated ' +
    'audit tree uninstall remove un purge help --help --version',
);

const CHECKERS = words(
  'jest vitest mocha ava playwright cypress pytest tox nox unittest rspec phpunit tsc eslint biome ruff mypy ' +
    'pyright flake8 rubocop make ninja cmake ctest gradle gradlew mvn mvnw bazel xcodebuild gcc g++ clang javac rustc',
);
const CHECK_WORD = /(?:^|[:_./-])(?:tests?|specs?|build|compile|lint|check|typecheck|clippy|vet|e2e)(?:$|[:_./-])/;

/** `git -C dir log` is `log`. */
export function subcommandOf(command: readonly string[]): string {
  const [, ...rest] = programOf(command);
  const isValue = (index: number): boolean => /^(?:-[Cc]|--prefix|--filter)$/.test(rest[index - 1] ?? '');
  return rest.find((word, index) => !isValue(index) && !/^-(?!-help$|-version$)/.test(word)) ?? '';
}

export function isHarmless(command: readonly string[]): boolean {
  const [program] = programOf(command);
  return program === '' || HARMLESS.has(program) || HARMLESS_SUBCOMMANDS.has(subcommandOf(command));
}

/** A test, build or lint, which is red in the normal course of work. */
export function isCheck(command: readonly string[]): boolean {
  const [program, ...rest] = programOf(command);
  if (/^(?:install|i|add|get)$/.test(subcommandOf(command))) return false;
  return [program, ...rest.slice(0, 3)].some((word) => CHECKERS.has(word) || CHECK_WORD.test(word));
}

const RESTORING = words('checkout restore revert reset stash switch apply rebase cherry-pick clean');

export const canRestoreFiles = (command: readonly string[]): boolean =>
  programOf(command)[0] === 'git' && RESTORING.has(subcommandOf(command));
