import { UNKNOWN } from './shellSyntax';

/** A command in sh's terms: its words, and the file that its output goes to. */
export interface PlainCommand {
  readonly words: readonly string[];
  readonly output?: { readonly path: string; readonly append: boolean } | undefined;
}

/** The values of a parameter, which may be given by name or in its place. A switch that is set has none. */
type Given = (name: string) => string[] | undefined;

interface Cmdlet {
  /** With its aliases. */
  readonly names: string;
  /** The parameters that may be given without a name, in order. The last takes all that are left. */
  readonly places: readonly string[];
  plain(given: Given): PlainCommand;
}

/** They take no value. */
const SWITCHES = (
  'append force recurse raw nonewline noclobber passthru whatif confirm verbose simplematch casesensitive quiet ' +
  'list notmatch allmatches file directory wait'
).split(' ');

/** A path as sh would take it. */
export const slashed = (path: string): string => path.replaceAll('\\', '/');

const paths = (given: Given, name = 'path'): string[] => (given(name) ?? []).map(slashed);

const onPaths = (names: string, program: string): Cmdlet => ({
  names,
  places: ['path'],
  plain: (given) => ({ words: [program, ...paths(given)] }),
});

const toDestination = (names: string, program: string): Cmdlet => ({
  names,
  places: ['path', 'destination'],
  plain: (given) => ({ words: [program, ...paths(given), ...paths(given, 'destination')] }),
});

const writer = (names: string, appends: boolean): Cmdlet => ({
  names,
  places: ['path', 'value'],
  plain(given) {
    const value = given('value')?.join('\n');
    const output = { path: paths(given)[0] ?? UNKNOWN, append: appends || given('append') !== undefined };
    return { words: value === undefined ? ['cat'] : ['echo', value], output };
  },
});

const CMDLETS: readonly Cmdlet[] = [
  onPaths('set-location cd chdir sl', 'cd'),
  onPaths('push-location pushd', 'pushd'),
  onPaths('pop-location popd', 'popd'),
  onPaths('get-content gc cat type', 'cat'),
  onPaths('get-childitem gci ls dir get-item gi test-path resolve-path get-location', 'ls'),
  onPaths('get-command gcm where.exe', 'which'),
  onPaths('remove-item ri rm del erase rd rmdir', 'rm'),
  onPaths('clear-content clc', 'truncate'),
  toDestination('copy-item cpi cp copy', 'cp'),
  toDestination('move-item mi mv move', 'mv'),
  writer('set-content out-file tee-object tee', false),
  writer('add-content ac', true),
  {
    names: 'rename-item rni ren',
    places: ['path', 'newname'],
    plain(given) {
      const [[from = UNKNOWN], [name = UNKNOWN]] = [paths(given), paths(given, 'newname')];
      return { words: ['mv', from, from.slice(0, from.lastIndexOf('/') + 1) + name] };
    },
  },
  {
    names: 'new-item ni',
    places: ['path'],
    plain(given) {
      const [path, value] = [[...paths(given), ...paths(given, 'name')].join('/'), given('value')?.join('\n')];
      if (/^d/i.test(given('itemtype')?.[0] ?? '')) return { words: ['mkdir', path] };
      return value === undefined
        ? { words: ['touch', path] }
        : { words: ['echo', value], output: { path, append: false } };
    },
  },
  {
    names: 'select-string sls findstr',
    places: ['pattern', 'path'],
    plain: (given) => ({ words: ['grep', given('pattern')?.[0] ?? UNKNOWN, ...paths(given)] }),
  },
  {
    names: 'write-output write-host write echo',
    places: ['value'],
    plain: (given) => ({ words: ['echo', ...(given('value') ?? [])] }),
  },
  {
    names:
      'select-object select where-object where ? sort-object sort measure-object measure out-string out-null ' +
      'out-host format-table ft format-list fl convertfrom-json convertto-json foreach-object %',
    places: [],
    plain: () => ({ words: ['cat'] }),
  },
  { names: 'start-sleep sleep', places: [], plain: () => ({ words: ['sleep'] }) },
];

const SYNONYMS: Readonly<Partial<Record<string, string>>> = {
  literalpath: 'path',
  filepath: 'path',
  inputobject: 'value',
  type: 'itemtype',
};

function bind({ places }: Cmdlet, words: readonly string[]): Given {
  const named = new Map<string, string[]>();
  const unnamed: string[] = [];
  let waiting: string[] | undefined;
  for (const word of words) {
    const [, written, joined] = /^-([a-z]+)(?::(.*))?$/is.exec(word) ?? [];
    if (written === undefined) {
      (waiting ?? unnamed).push(word);
      waiting = undefined;
      continue;
    }
    // A name may be cut short. `rm -rf` is no PowerShell, and is read as it was meant.
    const start = written.toLowerCase();
    const name = SYNONYMS[start] ?? [...places, ...SWITCHES].find((known) => known.startsWith(start)) ?? start;
    named.set(name, joined ? [joined] : []);
    waiting = joined || SWITCHES.includes(name) || name === 'rf' ? undefined : named.get(name);
  }
  const open = places.filter((name) => !named.has(name));
  const last = places.at(-1) ?? '';
  open.forEach(
    (name, at) => at < unnamed.length && named.set(name, unnamed.slice(at, name === last ? undefined : at + 1)),
  );
  // The rest of a list such as `-Path a, b`.
  if (open.length === 0) named.get(last)?.push(...unnamed);
  return (name) => named.get(name);
}

/** The sh command that does what a cmdlet does. `undefined` for any other program. */
export function plainCommand(name: string, words: readonly string[]): PlainCommand | undefined {
  const cmdlet = CMDLETS.find(({ names }) => names.split(' ').includes(name.toLowerCase()));
  const given = cmdlet && bind(cmdlet, words);
  return given && (given('whatif') ? { words: ['true'] } : cmdlet.plain(given));
}
