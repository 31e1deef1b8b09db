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

/** Enough of sh to see what a command runs and writes. It never throws, and evaluates nothing. */
export function readShell(source: string): SimpleCommand[] {
  return new ShellReader(source).commands();
}

// Not shell-quote, which knows neither newlines nor here-documents: the usual way in which an agent writes a file.
class ShellReader {
  private at = 0;
  private hereDocuments: { command: SimpleCommand; end: string }[] = [];

  constructor(private readonly source: string) {}

  commands(): SimpleCommand[] {
    let command: SimpleCommand = { words: [], outputs: [], piped: false, joint: '', depth: 0 };
    const all = [command];
    while (this.skipSpace()) {
      // Inside a comparison, `>` is no redirect.
      if (this.take(COMPARISON, '[(') ?? this.readRedirect(command)) continue;
      const separator = this.readNewline() ?? this.take(SEPARATOR, '&|;()')?.[0];
      if (separator === undefined) command.words.push(this.readWord());
      else {
        const depth: number = Math.max(0, command.depth + Number(separator === '(') - Number(separator === ')'));
        const joint: string = (command.words.length + command.outputs.length > 0 ? '' : command.joint) + separator;
        all.push((command = { words: [], outputs: [], piped: separator === '|' || separator === '|&', joint, depth }));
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

  /** Comments too. False at the end. */
  private skipSpace(): boolean {
    while (this.take(/[^\S\n]+|\\\r?\n|#[^\n]*/y));
    return this.at < this.source.length;
  }

  private readNewline(): string | undefined {
    if (!this.skip('\n')) return undefined;
    for (const { command, end } of this.hereDocuments.splice(0)) {
      const lines: string[] = [];
      while (this.at < this.source.length) {
        const line = this.upTo('\n');
        if (line.trim() === end) break;
        lines.push(line);
      }
      command.input = lines.join('\n');
    }
    return '\n';
  }

  private readRedirect(command: SimpleCommand): boolean {
    const match = this.take(REDIRECT, '<>&0123456789');
    if (!match) return false;
    const [, duplicate, hereString, hereDocument, output, input] = match;
    if (duplicate) return true;
    this.take(/[ \t]*/y);
    const word = this.readWord();
    if (input && word) command.inputFile = word;
    if (hereString) command.input = word;
    if (hereDocument) this.hereDocuments.push({ command, end: word });
    if (output && word) command.outputs.push({ path: word, append: output === '>>' });
    return true;
  }

  private readWord(): string {
    let word = '';
    for (let part = this.readPart(); part !== undefined; part = this.readPart()) word += part;
    return word;
  }

  private readPart(): string | undefined {
    if (this.skip("'") || this.skip("$'")) return this.upTo("'");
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
    if (this.skip('`')) this.upTo('`');
    else if (this.skip('$(')) this.skipSubstitution();
    else {
      const variable = this.take(VARIABLE, '$')?.[0];
      if (variable === undefined) return this.skip('$') ? '$' : undefined;
      const name = /^\$\{?(\w+)\}?$/.exec(variable)?.[1];
      if (name) return VARIABLE_MARK + name + VARIABLE_MARK;
    }
    return /^(?:`|\$\()mktemp\b/.test(this.source.slice(start, this.at)) ? NEW_TEMP_PATH : UNKNOWN;
  }

  private skipSubstitution(): void {
    for (let open = 1; open > 0 && this.at < this.source.length;) {
      // A commit message in a here-document may hold any bracket or quote.
      const end = this.take(/<<-?[ \t]*['"]?(\w+)['"]?/y)?.[1];
      if (end !== undefined) this.upTo(`\n${end}`);
      else if (this.skip("'")) this.upTo("'");
      else open += { '(': 1, ')': -1 }[this.upToNext()] ?? 0;
    }
  }
}
