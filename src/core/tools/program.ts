import { isFlag, wordSet } from './words';

/** They run the command that follows them, and leave what it does as it is. */
const WRAPPERS = wordSet(
  'sudo time timeout gtimeout nice nohup env cross-env stdbuf caffeinate command exec then do else elif if while until ! { }',
);
export const SHELLS = wordSet('sh bash zsh dash');

/** They find or fetch a program, and run it. */
const RUNNERS = wordSet('npx pnpx bunx uvx');
/** These do so after one more word. */
const RUNS_AFTER = new Map([
  ['-m', /^(?:python[\d.]*|py)$/],
  ['exec', /^(?:npm|pnpm|yarn|bundle)$/],
  ['dlx', /^(?:npm|pnpm|yarn|bundle)$/],
  ['run', /^(?:uv|poetry|pipenv|pdm|pipx)$/],
]);
const OWN_PROGRAMS = /^.*(?:node_modules\/\.bin|venv\/bin)\//;
const RUNNER_FLAG_WITH_VALUE = /^(?:-p|--package|--with|--from|--python|--extra|--group)$/;

export const isAssignment = (word: string): boolean => word.includes('=') && /^[A-Za-z_]\w*=/.test(word);

/** `/usr/bin/git` and `git.exe` are `git`. */
function bareName(program: string): string {
  const name = program.slice(Math.max(program.lastIndexOf('/'), program.lastIndexOf('\\')) + 1);
  return name.includes('.') ? name.replace(/\.(?:exe|cmd|bat|ps1)$/i, '') : name;
}

/** The variables that are set for a command, and the rest of it. */
export function splitVariables(words: readonly string[]): [variables: string[], command: string[]] {
  const start = words.findIndex((word) => !isAssignment(word));
  return start < 0 ? [[...words], []] : [words.slice(0, start), words.slice(start)];
}

/** The program's bare name and its arguments, after any variables set for it. */
export function programOf(words: readonly string[]): [string, ...string[]] {
  const [, [program = '', ...rest]] = splitVariables(words);
  return [bareName(program), ...rest];
}

/** Without wrappers such as `sudo` and `timeout 60`. The variables stay, in front. */
export function unwrapped(words: readonly string[]): string[] {
  const variables: string[] = [];
  let at = 0;
  for (let word = words[at]; word !== undefined; word = words[at]) {
    const wrapper = bareName(word);
    // `command -v` runs nothing.
    const isWrapper = WRAPPERS.has(wrapper) && !(wrapper === 'command' && /^-[vV]$/.test(words[at + 1] ?? ''));
    if (!isAssignment(word) && !isWrapper) break;
    at++;
    if (isAssignment(word)) variables.push(word);
    else {
      while (isFlag(words[at] ?? '')) at += /^-[ugnsk]$/.test(words[at] ?? '') ? 2 : 1;
      if (wrapper.endsWith('timeout')) at++;
    }
  }
  return [...variables, ...words.slice(at)];
}

/** The command that `npx`, `python -m` or the like is asked to run. Any other is returned as it is, less its variables. */
export function behindRunner(words: readonly string[]): string[] {
  const [program, ...rest] = programOf(words);
  const length = [RUNNERS.has(program), RUNS_AFTER.get(rest[0] ?? '')?.test(program)].indexOf(true);
  if (length < 0) return splitVariables(words)[1].map((word, at) => (at === 0 ? word.replace(OWN_PROGRAMS, '') : word));
  let at = length;
  while (isFlag(rest[at] ?? '')) at += RUNNER_FLAG_WITH_VALUE.test(rest[at] ?? '') ? 2 : 1;
  // `npm exec tsc -- --noEmit`
  const run = rest.slice(at).filter((word, index) => index !== 1 || word !== '--' || program !== 'npm');
  return behindRunner(unwrapped(run));
}
