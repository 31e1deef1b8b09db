/** One program with its arguments, out of a shell command line. */
export interface SimpleCommand {
  /** With quotes removed. A part that only the shell can work out stands as `UNKNOWN`. */
  readonly words: string[];
  /** The file after `<`. */
  inputFile?: string | undefined;
  readonly outputs: { readonly path: string; readonly append: boolean }[];
  /** A here-document or here-string. */
  input?: string | undefined;
  /** It reads what the one before it prints. */
  piped: boolean;
  /** The separators between it and the one before it, such as `&&` or `);`. */
  joint: string;
  /** How many subshells deep it stands. */
  depth: number;
  /** The commands of each `$(…)` or pair of backticks in it. */
  substitutions?: SimpleCommand[][] | undefined;
}

export const UNKNOWN = '\uFFFF';
/** It stands on both sides of a variable's name, until `parseShell` fills the variable in. */
export const VARIABLE_MARK = '\uFFFE';
/** What `$(mktemp)` gives. */
export const NEW_TEMP_PATH = `/tmp/${UNKNOWN}`;

const REDIRECT = /(\d?>&[\d-]|\d?<&[\d-])|(<<<)|(<<-?)|(?:&|\d)?(>>|>\||>)|(<)/y;
const SEPARATOR = /&&|\|\||\|&?|[;&()]/y;
const COMPARISON = /\[\[ [^\n]{0,500}? \]\]|\(\([^()\n]{0,500}\)\)/y;
const PLAIN = /[^\s'"\\$`;&|()<>]+/y;
const VARIABLE = /\$(?:[A-Za-z_]\w*|\{[^}\n]{0,200}\}|[\d@*#?!$])/y;
/** A substitution that stands deeper is skipped, which bounds the stack and how often a text is read. */
const MAX_NESTING = 8;

/** `$(cat <<'EOF' … EOF)` is only a way to write a long text. */
const isText = ({ words, input, outputs, substitutions }: SimpleCommand): boolean =>
  words.join(' ') === 'cat' && input !== undefined && outputs.length === 0 && !substitutions;

/** Enough of sh to see what a command runs and writes. It never throws, and evaluates nothing. */
export function readShell(source: string): SimpleCommand[] {
  return new ShellReader(source).commands();
}

// Not shell-quote, which knows neither newlines nor here-documents: the usual way in which an agent writes a file.
class ShellReader {
  private hereDocuments: { command: SimpleCommand; end: string; stripsTabs: boolean; expands: boolean }[] = [];
  private command: SimpleCommand = { words: [], outputs: [], piped: false, joint: '', depth: 0 };
  private isClosed = false;

  /** With `at`, it reads the `$(…)` whose text begins there. */
  constructor(
    private readonly source: string,
    private readonly nesting = 0,
    private at = 0,
    private readonly inBrackets = at > 0,
  ) {}

  commands(): SimpleCommand[] {
    let { command } = this;
    const all = [command];
    while (this.skipSpace()) {
      // Inside a comparison, `>` is no redirect.
      if (this.take(COMPARISON, '[(') ?? this.readRedirect(command)) continue;
      const separator = this.readNewline() ?? this.take(SEPARATOR, '&|;()')?.[0];
      if (separator === undefined) command.words.push(this.readWord());
      else if (this.inBrackets && separator === ')' && command.depth === 0) {
        this.isClosed = true;
        break;
      } else {
        const depth: number = Math.max(0, command.depth + Number(separator === '(') - Number(separator === ')'));
        const joint: string = (command.words.length + command.outputs.length > 0 ? '' : command.joint) + separator;
        all.push((command = { words: [], outputs: [], piped: separator === '|' || separator === '|&', joint, depth }));
        this.command = command;
      }
    }
    return all.filter(({ words, outputs }) => words.length + outputs.length > 0);
  }

  private skip(text: string): boolean {
    const isThere = this.source.startsWith(text, this.at);
    if (isThere) this.at += text.length;
    return isThere;
  }

  /** `first` holds the characters that a match can begin with. To compile a pattern costs a hook more than to look. */
  private take(pattern: RegExp, first?: string): RegExpExecArray | undefined {
    if (first?.includes(this.source[this.at] ?? '\0') === false) return undefined;
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.source) ?? undefined;
    this.at += match?.[0].length ?? 0;
    return match;
  }

  private upTo(end: string): string {
    const found = this.source.indexOf(end, this.at);
    const text = this.source.slice(this.at, found < 0 ? undefined : found);
    this.at += text.length + end.length;
    return text;
  }

  private upToUnescaped(end: string): string {
    const start = this.at;
    while (this.at < this.source.length && this.source[this.at] !== end)
      this.at += this.source[this.at] === '\\' ? 2 : 1;
    return this.source.slice(start, this.at++);
  }

  /** Comments too. False at the end. */
  private skipSpace(): boolean {
    while (this.take(/[^\S\n]+|\\\r?\n|#[^\n]*/y));
    return this.at < this.source.length;
  }

  private readNewline(): string | undefined {
    if (!this.skip('\n')) return undefined;
    for (const { command, end, stripsTabs, expands } of this.hereDocuments.splice(0)) {
      const lines: string[] = [];
      while (this.at < this.source.length) {
        if (this.inBrackets && this.skip(`${end})`)) {
          this.at--;
          break;
        }
        const line = this.upTo('\n');
        if ((stripsTabs ? line.trim() : line.trimEnd()) === end) break;
        lines.push(line);
      }
      command.input = lines.join('\n');
      if (expands) new ShellReader(command.input, this.nesting).readExpansionsFor(command);
    }
    return '\n';
  }

  /** In a here-document, quotes are plain text. */
  private readExpansionsFor(command: SimpleCommand): void {
    if (!this.source.includes('$(') && !this.source.includes('`')) return;
    this.command = command;
    while (this.at < this.source.length) if (!this.take(/[^\\$`]+|\\[^]?/y)) this.readExpansion();
  }

  private readRedirect(command: SimpleCommand): boolean {
    const match = this.take(REDIRECT, '<>&0123456789');
    if (!match) return false;
    const [, duplicate, hereString, hereDocument, output, input] = match;
    if (duplicate) return true;
    this.take(/[ \t]*/y);
    const start = this.at;
    const word = this.readWord();
    if (input && word) command.inputFile = word;
    if (hereString) command.input = word;
    if (hereDocument) {
      // Any quote or backslash in the end word makes the text literal.
      const expands = this.at - start === word.length;
      this.hereDocuments.push({ command, end: word, stripsTabs: hereDocument === '<<-', expands });
    }
    if (output && word) command.outputs.push({ path: word, append: output === '>>' });
    return true;
  }

  private readWord(): string {
    let word = '';
    for (let part = this.readPart(); part !== undefined; part = this.readPart()) word += part;
    return word;
  }

  private readPart(): string | undefined {
    if (this.skip("'")) return this.upTo("'");
    if (this.skip("$'")) return this.upToUnescaped("'");
    if (this.skip('"')) return this.readQuoted();
    return this.take(PLAIN)?.[0] ?? this.take(/\\([^]?)/y, '\\')?.[1]?.replace('\n', '') ?? this.readExpansion();
  }

  private readQuoted(): string {
    let text = '';
    while (this.at < this.source.length && !this.skip('"'))
      text +=
        this.take(/[^"\\$`]+/y)?.[0] ?? this.take(/\\(["\\$`])/y, '\\')?.[1] ?? this.readExpansion() ?? this.upToNext();
    return text;
  }

  private upToNext(): string {
    return this.source.charAt(this.at++);
  }

  private readExpansion(): string | undefined {
    const start = this.at;
    if (this.skip('`')) this.readBackticks();
    else if (this.skip('$(')) this.readBrackets();
    else {
      const variable = this.take(VARIABLE, '$')?.[0];
      if (variable === undefined) return this.skip('$') ? '$' : undefined;
      const name = /^\$\{?(\w+)\}?$/.exec(variable)?.[1];
      if (name) return VARIABLE_MARK + name + VARIABLE_MARK;
    }
    return /^(?:`|\$\()mktemp\b/.test(this.source.slice(start, this.at)) ? NEW_TEMP_PATH : UNKNOWN;
  }

  private readBackticks(): void {
    const text = this.upToUnescaped('`').replace(/\\([\\$`])/g, '$1');
    if (this.at <= this.source.length && this.nesting < MAX_NESTING)
      this.keep(new ShellReader(text, this.nesting + 1).commands());
  }

  private readBrackets(): void {
    const inner = new ShellReader(this.source, this.nesting + 1, this.at);
    if (this.source[this.at] === '(' || this.nesting >= MAX_NESTING) inner.skipBracketsFor(this.command);
    else {
      const commands = inner.commands();
      // The shell runs nothing of one that is left open.
      if (inner.isClosed) this.keep(commands);
    }
    this.at = inner.at;
  }

  /** `$((a > b))` is arithmetic and no command, though it may hold a substitution. */
  private skipBracketsFor(command: SimpleCommand): void {
    this.command = command;
    for (let open = 1; open > 0 && this.at < this.source.length;)
      if (this.nesting >= MAX_NESTING || this.readExpansion() === undefined)
        open += { '(': 1, ')': -1 }[this.upToNext()] ?? 0;
  }

  private keep(commands: SimpleCommand[]): void {
    if (!commands.every(isText)) (this.command.substitutions ??= []).push(commands);
  }
}
