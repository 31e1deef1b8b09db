import { plainCommand, slashed, type PlainCommand } from './cmdlets';
import { readPowerShell, type Token, type Word } from './powerShellSyntax';
import { UNKNOWN } from './shellSyntax';

const MAX_NESTING = 6;
const KEYWORD = /^(?:if|elseif|else|try|catch|finally|foreach|for|while|do|switch)$/i;
const SUCCEEDED = /^\s*(?:\$\?|\$LASTEXITCODE\s+-eq\s+0)\s*$/i;
const FAILED = /^\s*(?:(?:!|-not)\s*\$\?|\$LASTEXITCODE(?:\s+-(?:ne|gt)\s+0)?)\s*$/i;
const LEAVES = /(?:^|[;\n])\s*(?:exit|throw|return)\b[^;\n]*[;\s]*$/i;

interface Statement {
  /** The separator before it. */
  readonly joint: string;
  readonly tokens: Token[];
}

/** The sh line that does what a PowerShell line plainly does, so that the guards read one language. */
export function asShell(source: string, nesting = 0): string {
  if (nesting > MAX_NESTING) return '';
  let [line, isGuarded] = ['', false];
  for (const { joint, tokens } of statementsOf(source)) {
    const { condition = '', body = '' } = conditional(tokens);
    // What follows `if (-not $?) { exit 1 }` runs only after a success.
    if (FAILED.test(condition) && LEAVES.test(body)) isGuarded = true;
    else {
      const text = statementText(tokens, nesting);
      if (!text) continue;
      const next = isGuarded || SUCCEEDED.test(condition) ? '&&' : FAILED.test(condition) ? '||' : joint;
      line += line ? `${next === ';' ? '' : ' '}${next} ${text}` : text;
      isGuarded = false;
    }
  }
  return line;
}

/** What `cmd /c` or `powershell -Command` is given to run, as sh. `undefined` for any other command. */
export function windowsScript(program: string, words: readonly string[], nesting = 0): string | undefined {
  const flag = program === 'cmd' ? /^\/\/?c$/i : /^(?:pwsh|powershell)$/.test(program) ? /^-c(?:ommand)?$/i : undefined;
  const at = flag ? words.findIndex((word) => flag.test(word)) : -1;
  if (at < 0) return undefined;
  const rest = words.slice(at + 1);
  const quotes = (word: string): string => (rest.length > 1 && /\s/.test(word) ? `"${word}"` : word);
  const script = rest.map(quotes).join(' ');
  return asShell(program === 'cmd' ? script.replace(/ & /g, '; ').replace(/ \/[a-z](?= )/gi, '') : script, nesting + 1);
}

function statementsOf(source: string): Statement[] {
  const statements: Statement[] = [{ joint: ';', tokens: [] }];
  for (const token of readPowerShell(source)) {
    const last = statements.at(-1);
    if (token.kind !== 'separator') last?.tokens.push(token);
    // A line may end in `|` or `&&`.
    else if (last?.tokens.length !== 0) statements.push({ joint: token.text.replace('\n', ';'), tokens: [] });
  }
  return statements;
}

/** Of an `if` with no `else`. */
function conditional([keyword, condition, body, ...more]: readonly Token[]): { condition?: string; body?: string } {
  const isIf = keyword?.text.toLowerCase() === 'if' && body?.kind === 'block' && more.length === 0;
  return isIf && condition ? { condition: condition.text, body: body.text } : {};
}

const isWord = (token: Token | undefined): token is Word => token?.kind === 'word';

function statementText(tokens: readonly Token[], nesting: number): string {
  const [first, second] = tokens;
  const inner = (kind: Token['kind']): string =>
    tokens.flatMap((token) => (token.kind === kind && asShell(token.text, nesting + 1)) || []).join('; ');
  if (!isWord(first)) return inner('group') || inner('block');
  if (first.quoted) return commandText([{ ...first, text: 'echo' }, ...tokens], nesting);
  if (KEYWORD.test(first.text)) return inner('block');
  if (/^[&.]$/.test(first.text)) return isWord(second) ? commandText(tokens.slice(1), nesting) : inner('block');
  if (!first.source.startsWith('$') || /^\$[\w:]+[\\/]/.test(first.source)) return commandText(tokens, nesting);
  // A value that is assigned is not printed, and a command still runs.
  const value = second?.text === '=' ? tokens.slice(2) : [];
  return isWord(value[0]) && (value[0].quoted || /^\d/.test(value[0].text)) ? '' : statementText(value, nesting);
}

function commandText(tokens: readonly Token[], nesting: number): string {
  const valueOf = (token: Token | undefined): string => (isWord(token) ? token.text : UNKNOWN);
  const redirects = tokens.flatMap(({ kind, text }, at) =>
    kind === 'redirect' ? [`${text} ${quoted(slashed(valueOf(tokens[at + 1])))}`] : [],
  );
  const [name = '', ...rest] = tokens
    .filter(({ kind }, at) => kind !== 'redirect' && tokens[at - 1]?.kind !== 'redirect')
    // Outside quotes, a backslash stands only in a path.
    .map((token) => (isWord(token) && !token.quoted ? slashed(token.text) : valueOf(token)));
  const program = slashed(name).replace(/([^/]*)\.(?:exe|cmd|bat|ps1)$/i, (_, base: string) => base.toLowerCase());
  const script = windowsScript(program.slice(program.lastIndexOf('/') + 1), rest, nesting);
  const { words, output }: PlainCommand = plainCommand(name, rest) ?? { words: [program, ...rest] };
  const written = output ? [`${output.append ? '>>' : '>'} ${quoted(output.path)}`] : [];
  return [script ?? words.map(quoted).join(' '), ...written, ...redirects].join(' ');
}

const quoted = (word: string): string =>
  word
    .split(UNKNOWN)
    .map((part) => (/^[\p{L}\p{N}_@%+=:,./~*-]*$/u.test(part) ? part : `'${part.replaceAll("'", String.raw`'\''`)}'`))
    .join('${_}') || "''";
