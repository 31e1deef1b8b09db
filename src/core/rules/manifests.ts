import { folded } from '../guards/uses';
import type { FileWrite } from '../tools/call';

/** A file that lists a project's dependencies. Each pattern's first group is what it looks for. */
interface Manifest {
  readonly file: RegExp;
  /** The parts that list them, where the file holds other things of the same form. */
  readonly sections?: RegExp;
  readonly entry: RegExp;
  /** An entry that can be told without its section, for an edit whose place in the file is not known. */
  readonly loose?: RegExp;
}

const TOML_TABLES = /^\[[^\]\n]*(?:dependencies|packages)\][^\n]*\n((?:(?!\[).*\n?)*)/gm;
const TOML_KEY = /^(?!python\b)["']?([\w-]+)["']?(?:\.\w+)? *=(?!.*\b(?:path|workspace) *=)/gm;
const TOML_VERSIONED =
  /^(?!(?:[\w-]*version|edition|resolver|[\w-]*python)\b)([\w-]+) *= *(?:"[\^~>=*\d]|\{ *(?:version|git)\b)/gm;
const PYTHON_LISTS =
  /(?:\b(?:dependencies|install_requires) *= *\[((?:[^\]"']|"[^"]*"|'[^']*')*)\]|^\[(?:project\.optional-dependencies|dependency-groups)\]\n((?:(?!\[).*\n?)*))/gm;
const PYTHON_NAME = /(?<=^|[[,\s])["']([A-Za-z][\w.-]*)(?:[ [<>=~!;@][^\n]*?)?["'](?=\s*(?:[,\]#]|$))/gm;
const PYTHON_VERSIONED = /["']([A-Za-z][\w.-]*)(?:\[[^\]]*\])? *[<>=~!]=/g;

const MANIFESTS: readonly Manifest[] = [
  {
    file: /^(?:package|composer|deno)\.jsonc?$/,
    sections: /"(?:\w*[dD]ependencies|require|require-dev|imports)"\s*:\s*\{([^}]*)/g,
    entry: /"(?!#|php"|ext-)([^"]+)"\s*:\s*"(?!workspace:|file:|link:|\.)/g,
    loose:
      /"(?!(?:version|node|npm|pnpm|yarn|vscode|php)")([^"\s]+)"\s*:\s*"(?:[\^~]|[<>=]*\d+\.[\dx]|\*"|latest"|npm:|jsr:|git[+:h])/g,
  },
  {
    file: /^(?:Cargo\.toml|pyproject\.toml|Pipfile|pixi\.toml)$/,
    sections: TOML_TABLES,
    entry: TOML_KEY,
    loose: TOML_VERSIONED,
  },
  { file: /^Cargo\.toml$/, entry: /^\[[^\]\n]*dependencies\.([\w-]+)\]/gm },
  { file: /^(?:pyproject\.toml|setup\.py)$/, sections: PYTHON_LISTS, entry: PYTHON_NAME, loose: PYTHON_VERSIONED },
  { file: /^(?:[\w.-]*requirements[\w.-]*|requirements\/[\w.-]+)\.(?:txt|in)$/, entry: /^ *([A-Za-z][\w.-]*)/gm },
  {
    file: /^environment\.ya?ml$/,
    sections: /^dependencies:\n((?:[ -].*\n?|\n)*)/gm,
    entry: /- +(?!pip\b|python\b)([\w.-]+)/g,
    loose: /- +(?!python\b)([\w.-]+) *[<>=]/g,
  },
  { file: /^go\.mod$/, entry: /^\s*(?:require +)?([\w-]+\.[\w./~-]+) +v\d(?!.*(?:\/\/ indirect|=>))/gm },
  { file: /^(?:Gemfile|Podfile|.*\.gemspec)$/, entry: /^\s*(?:gem|pod|\w+\.add_\w*dependency)[ (]+["']([^"']+)/gm },
  {
    file: /^pubspec\.yaml$/,
    sections: /^(?:dev_)?dependencies:\n((?: .*\n?|\n)*)/gm,
    entry: /^ {2}(\w+):/gm,
    loose: /^ {2}(?!sdk\b)(\w+): *[\^\d]/gm,
  },
  { file: /^pom\.xml$/, entry: /<dependency>(?:(?!<\/dependency>)[^])*?<artifactId>([^<]+)/g },
  {
    file: /^build\.gradle(?:\.kts)?$/,
    entry:
      /^\s*\w*(?:[iI]mplementation|[aA]pi|Only|kapt|ksp|Processor)\b[ (]*(?:platform\()?(?:["']([^"':]+:[^"':]+)|(libs\.[\w.]+))/gm,
  },
  {
    file: /^(?:.*\.(?:cs|fs|vb)proj|Directory\.Packages\.props)$/,
    entry: /<Package(?:Reference|Version)\s+Include="([^"]+)/g,
  },
  { file: /^Package\.swift$/, entry: /\.package\([^)]*url: *"[^"]*\/([^"/]+?)(?:\.git)?"/g },
  { file: /^mix\.exs$/, entry: /\{:(\w+), *(?:"[~>=\d]|git)/g },
];

const NOT_OWN = /(?:^|\/)(?:node_modules|vendor|\.?venv|(?:__)?fixtures(?:__)?|testdata)\//;

function manifestsAt(path: string): Manifest[] {
  const names = path.split('/');
  const tails = [names.slice(-1), names.slice(-2)].map((tail) => tail.join('/'));
  return NOT_OWN.test(path) ? [] : MANIFESTS.filter(({ file }) => tails.some((tail) => file.test(tail)));
}

const found = (text: string, pattern: RegExp): string[] =>
  Array.from(text.matchAll(pattern), ([, first, second]) => first ?? second ?? '');

function namesIn({ sections, entry }: Manifest, text: string): string[] {
  const plain = text.replaceAll('\r\n', '\n');
  return (sections ? found(plain, sections) : [plain]).flatMap((part) => found(part, entry));
}

/** The dependencies that a file lists. None for a file that is no manifest. */
export const dependenciesIn = (path: string, read: () => string): string[] =>
  manifestsAt(path).flatMap((manifest) => namesIn(manifest, read()));

export const isAmong = (name: string, names: readonly string[]): boolean =>
  names.some((other) => folded(other) === folded(name));

/** Those that a write would add. Another version of one that is there is no new dependency. */
export function dependenciesAddedBy({ path, added, removed, whole, gone }: FileWrite, read: () => string): string[] {
  return (gone ? [] : manifestsAt(path)).flatMap((manifest) => {
    const content = read().replaceAll('\r\n', '\n');
    // A patch gives all its lines as one text, so only an edit that repeats part of what it replaces has a sure place.
    const isPlaced = removed !== '' && content.split(removed).length === 2 && isOneEdit(removed, added);
    const after = whole ? added : isPlaced ? content.replace(removed, () => added) : undefined;
    const loose = (text: string): string[] => [
      ...namesIn(manifest, text),
      ...(manifest.loose ? found(text, manifest.loose) : []),
    ];
    const known = [
      ...namesIn(manifest, content),
      ...(after === undefined ? [...loose(content), ...loose(removed)] : []),
    ];
    const names = after === undefined ? loose(added) : namesIn(manifest, after);
    return [...new Set(names)].filter((name) => !isAmong(name, known));
  });
}

const isOneEdit = (removed: string, added: string): boolean =>
  !added.includes('\n') || removed.split('\n').some((line) => line.trim() !== '' && added.includes(line.trim()));
