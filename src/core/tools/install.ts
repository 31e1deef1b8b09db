import { behindRunner, programOf } from './program';
import { isFlag, wordSet } from './words';

const MANAGERS = wordSet(
  'npm pnpm yarn bun deno expo ng pip pip3 pipx uv poetry pipenv pdm rye conda mamba micromamba pixi cargo go gem ' +
    'bundle composer dotnet nuget dart flutter luarocks vcpkg conan brew apt apt-get apk dnf yum zypper pacman snap ' +
    'choco scoop winget helm',
);
const ADDING = wordSet('install i add get require -S');
const OTHER_VERBS = wordSet('run exec test t uninstall remove rm why ls list view show info search config help repo');
const FLAG_WITH_VALUE =
  /^(?:-[rcetiwnCF]|--(?:filter|workspace|prefix|cwd|dir|registry|requirement|constraint|editable|target|(?:extra-)?index-url|group|features|version|name|namespace|python|tag|omit|include|loglevel|reporter|cache|cache-dir|file|channel|source|timeout|retries|find-links|only-binary|no-binary|upgrade-strategy|install-strategy|trusted-host|platform|optional|extra|extras|rename|branch|rev|git|path))$/;
const DEPENDENCY_KEY = /^\w*[dD]ependencies[.[]([^=\]]+)\]?=/;

/** `moment@2`, `requests[socks]>=2` and `redis:7` without their versions. An alias gives the real package. */
export const packageName = (specifier: string): string =>
  specifier.replace(/^(?:.*@)?(?:npm|jsr):/, '').replace(/(?<=.)(?:[@=<>~^![]|:(?=[\d^~]|[^:/]*$)).*/s, '');

/** The packages that a command adds by name. None for a bare install. */
export function installedBy(command: readonly string[]): string[] {
  const fetched = command.filter((_, at) => /^--(?:with|package)$/.test(command[at - 1] ?? ''));
  const [program, ...rest] = programOf(behindRunner(command));
  if (!MANAGERS.has(program)) return /^(?:npx|uvx?)$/.test(programOf(command)[0]) ? fetched.map(packageName) : [];
  if (rest.includes('--dry-run')) return [];
  if (rest[0] === 'pkg') return rest[1] === 'set' ? rest.flatMap((word) => DEPENDENCY_KEY.exec(word)?.[1] ?? []) : [];
  // pnpm's `-w` is a switch, where npm's names a workspace.
  const takesValue = (flag = ''): boolean => FLAG_WITH_VALUE.test(flag) && !(program === 'pnpm' && flag === '-w');
  const words = rest.filter((_, at) => !takesValue(rest[at - 1]));
  const verb = words.findIndex((word) => ADDING.has(word) || OTHER_VERBS.has(word));
  if (!ADDING.has(words[verb] ?? '')) return [];
  return words
    .slice(verb + 1)
    .filter((word) => !isFlag(word) && !/^[./~<]/.test(word))
    .map(packageName);
}
