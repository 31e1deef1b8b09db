import { programOf, splitVariables } from './program';
import { within } from './steps';
import { isFlag } from './words';

/** A git command, the same however it was spelled. */
export interface GitCall {
  /** Such as `commit`. */
  readonly name: string;
  /** In their long form, each with its value: `-am x` is `--all` and `--message=x`. */
  readonly flags: readonly string[];
  readonly operands: readonly string[];
  /** Those of the operands that stand after `--`. */
  readonly paths: readonly string[];
  /** What its paths are relative to, after `-C` and `--work-tree`. */
  readonly folder: string;
  /** A folder of the repository that it works on, after `--git-dir` too. */
  readonly repository: string;
}

const PICKING = 'n:no-commit e:edit s:signoff m:mainline= X:strategy-option=';

/** Each subcommand's short flags. One that ends in `=` takes a value. */
const SHORT_FLAGS = new Map(
  Object.entries({
    add: 'A:all u:update f:force n:dry-run p:patch',
    branch: 'd:delete f:force m:move a:all r:remotes',
    checkout: 'f:force t:track p:patch',
    'cherry-pick': PICKING,
    clean: 'f:force n:dry-run e:exclude=',
    commit: 'a:all m:message= n:no-verify s:signoff F:file= e:edit S:gpg-sign',
    fetch: 'f:force p:prune t:tags',
    merge: 'm:message= s:strategy= X:strategy-option= e:edit',
    mv: 'f:force n:dry-run',
    pull: 'r:rebase f:force X:strategy-option=',
    push: 'f:force u:set-upstream d:delete n:dry-run',
    rebase: 'i:interactive X:strategy-option= x:exec=',
    restore: 's:source= S:staged W:worktree',
    revert: PICKING,
    rm: 'f:force n:dry-run',
    stash: 'u:include-untracked a:all k:keep-index m:message=',
    switch: 'c:create= f:force d:detach',
    tag: 'a:annotate d:delete f:force m:message=',
  }),
);
const OPTION_WITH_VALUE = /^(?:-[Cc]|--git-dir|--work-tree|--namespace)$/;

/** `undefined` for another program. `start` is the folder in which it is run. */
export function gitCallOf(command: readonly string[], start = '.'): GitCall | undefined {
  const [program, ...rest] = programOf(command);
  if (program !== 'git') return undefined;
  const options = new Map(splitVariables(command)[0].map(splitAtEquals));
  let [folder, at] = [start, 0];
  for (let word = rest[at]; word && isFlag(word) && !/^--(?:help|version)$/.test(word); word = rest[++at]) {
    const [option, value] = OPTION_WITH_VALUE.test(word) ? [word, rest[++at] ?? ''] : splitAtEquals(word);
    if (option === '-C') folder = within(folder, value);
    else options.set(option, value);
  }
  const workTree = within(folder, options.get('--work-tree') ?? options.get('GIT_WORK_TREE') ?? '.');
  const gitDir = options.get('--git-dir') ?? options.get('GIT_DIR');
  const repository = gitDir === undefined ? workTree : within(folder, gitDir.replace(/(^|\/)\.git\/?$/, '$1.'));
  const name = rest[at] ?? '';
  return { name, ...argumentsOf(name, rest.slice(at + 1)), folder: workTree, repository };
}

function splitAtEquals(word: string): [string, string] {
  const [name = '', ...value] = word.split('=');
  return [name, value.join('=')];
}

function argumentsOf(name: string, words: readonly string[]): Pick<GitCall, 'flags' | 'operands' | 'paths'> {
  const known = `q:quiet v:verbose h:help ${SHORT_FLAGS.get(name) ?? ''}`.split(' ');
  const [flags, operands]: [string[], string[]] = [[], []];
  let at = 0;
  for (let word = words[at++]; word !== undefined && word !== '--'; word = words[at++]) {
    if (/^-[A-Za-z]/.test(word))
      for (let letter = 1; letter < word.length; letter++) {
        const long = known.find((entry) => entry[0] === word[letter])?.slice(2);
        if (!long?.endsWith('=')) flags.push(long ? `--${long}` : `-${word.charAt(letter)}`);
        else {
          flags.push(`--${long}${word.slice(letter + 1) || (words[at++] ?? '')}`);
          break;
        }
      }
    else if (!isFlag(word)) operands.push(word);
    else
      flags.push(known.some((entry) => `--${entry.slice(2)}` === `${word}=`) ? `${word}=${words[at++] ?? ''}` : word);
  }
  const paths = words.slice(at);
  return { flags, operands: [...operands, ...paths], paths };
}
