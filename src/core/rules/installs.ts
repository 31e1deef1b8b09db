import { installedBy, packageName } from '../tools/install';
import { behindRunner, programOf } from '../tools/program';
import { operandsOf } from '../tools/words';

/** For each package manager, the words with which it adds to a project. `brew install` and `cargo install` do not. */
const ADDING: readonly (readonly [RegExp, RegExp])[] = [
  [/^(?:npm|pnpm|bun|deno|expo|ng)$/, /\b(?:install|i|add|pkg)\b/],
  [/^(?:pip[\d.]*|pipenv|conda|mamba|micromamba|gem|nuget|luarocks|vcpkg)$/, /\b(?:install|add)\b/],
  [/^uv$/, /\b(?:add|pip install)\b/],
  [/^(?:yarn|poetry|pdm|rye|pixi|cargo|bundle|dart|flutter)$/, /\badd\b/],
  [/^go$/, /^get\b/],
  [/^composer$/, /\brequire\b/],
];
const FOR_THE_MACHINE = /^(?:-g|--global|--location=global|global)$/;
const NO_DEPENDENCY = /^(?:pip|setuptools|wheel|bundler|all|go|toolchain)$|\.(?:txt|ya?ml|toml)$|^\d/;

/** The packages that a command adds to the project by name. None for a bare install. */
export function packagesAddedBy(command: readonly string[]): string[] {
  const words = behindRunner(command);
  const [program, ...rest] = programOf(words);
  const operands = operandsOf(rest);
  if (rest.some((word) => FOR_THE_MACHINE.test(word) || /^(?:--help|-h|--dry-run)$/.test(word))) return [];
  const after = (word: string): string[] => (operands.includes(word) ? operands.slice(operands.indexOf(word) + 1) : []);
  if (program === 'dotnet')
    return operands.includes('add')
      ? after('package')
          .filter((word) => word !== 'add')
          .slice(0, 1)
      : [];
  if (program === 'swift')
    return after('add-dependency')
      .slice(0, 1)
      .map((url) => url.replace(/^.*\/|\.git$/g, ''));
  if (!ADDING.some(([manager, verb]) => manager.test(program) && verb.test(operands.join(' ')))) return [];
  const removed = rest.filter((word) => word.endsWith('@none')).map(packageName);
  const named = installedBy([program.replace(/^pip[\d.]+$/, 'pip'), ...rest]);
  return named.filter((name) => !NO_DEPENDENCY.test(name) && !removed.includes(name));
}
