import { UNKNOWN } from './shellSyntax';

/** One word of a PowerShell line, with quotes removed. What only PowerShell can work out stands as `UNKNOWN`. */
export interface Word {
  readonly kind: 'word';
  readonly text: string;
  readonly quoted: boolean;
  /** As it was written. */
  readonly source: string;
}

export type Token =
  | Word
  /** The text between round or curly brackets. */
  | { readonly kind: 'group' | 'block'; readonly text: string }
  | { readonly kind: 'separator' | 'redirect'; readonly text: string };

const SPACE = /[^\S\n]+|`\r?\n|<#[^]*?(?:#>|$)|#[^\n]*|,|[\d*]>&\d/y;
const SEPARATOR = /&&|\|\||[|;\n]/y;
const REDIRECT = /[\d*]?(>>?)/y;
const HERE_STRING = /@(['"])[ \t]*\r?\n([^]*?)(?:\r?\n\1@|$)/y;
const PLAIN = /[^\s'"`$;|&(){},>]+/y;
const VARIABLE = /\$(?:\{[^}\n]{0,200}\}|(?:env:)?\w+|\?)/iy;
const PLACES: Readonly<Partial<Record<string, string>>> = {
  $home: '~',
  '$env:userprofile': '~',
  '$env:temp': '/tmp',
  '$env:tmp': '/tmp',
  $null: '/dev/null',
  $pwd: '.',
};
const ESCAPES: Readonly<Partial<Record<string, string>>> = { n: '\n', r: '\r', t: '\t' };

/** Enough of PowerShell to see what a line runs and writes. It never throws, and evaluates nothing. */
export const readPowerShell = (source: string): Token[] => new PowerShellReader(source).tokens();

class PowerShellReader {
  private at = 0;

  constructor(private readonly source: string) {}

  tokens(): Token[] {
    const tokens: Token[] = [];
    this.skipSpace();
    while (this.at < this.source.length) {
      tokens.push(this.readToken());
      this.skipSpace();
    }
    return tokens;
  }

  private take(pattern: RegExp): RegExpExecArray | undefined {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.source) ?? undefined;
    this.at += match?.[0].length ?? 0;
    return match;
  }

  private skipSpace(): void {
    while (this.take(SPACE));
  }

  private readToken(): Token {
    const start = this.at;
    const separator = this.take(SEPARATOR)?.[0];
    if (separator) return { kind: 'separator', text: separator };
    const redirect = this.take(REDIRECT)?.[1];
    if (redirect) return { kind: 'redirect', text: redirect };
    if (this.take(/@?\(/y)) return { kind: 'group', text: this.readBracketed() };
    if (this.take(/@?\{/y)) return { kind: 'block', text: this.readBracketed() };
    const text = this.take(HERE_STRING)?.[2] ?? this.take(/[&)}]/y)?.[0] ?? this.readWord();
    const source = this.source.slice(start, this.at);
    return { kind: 'word', text, quoted: /^@?['"]/.test(source), source };
  }

  private readWord(): string {
    let word = '';
    for (let part = this.readPart(); part !== undefined; part = this.readPart()) word += part;
    return word;
  }

  private readPart(): string | undefined {
    if (this.take(/'/y)) return this.readLiteral();
    if (this.take(/"/y)) return this.readQuoted();
    return this.take(PLAIN)?.[0] ?? this.readEscapeOrExpansion();
  }

  private readLiteral(): string {
    let text = '';
    while (this.at < this.source.length && !this.take(/'(?!')/y))
      text += this.take(/[^']+/y)?.[0] ?? this.takeDoubled();
    return text;
  }

  private readQuoted(): string {
    let text = '';
    while (this.at < this.source.length && !this.take(/"(?!")/y))
      text += this.take(/[^"`$]+/y)?.[0] ?? this.readEscapeOrExpansion() ?? this.takeDoubled();
    return text;
  }

  private takeDoubled(): string {
    this.at += 2;
    return this.source.charAt(this.at - 1);
  }

  private readEscapeOrExpansion(): string | undefined {
    const escaped = this.take(/`([^]?)/y)?.[1];
    if (escaped !== undefined) return ESCAPES[escaped] ?? escaped;
    if (this.take(/\$\(/y)) {
      this.readBracketed();
      return UNKNOWN;
    }
    const variable = this.take(VARIABLE)?.[0];
    return variable === undefined ? this.take(/\$/y)?.[0] : (PLACES[variable.toLowerCase()] ?? UNKNOWN);
  }

  /** From after an opening bracket to its closing one. */
  private readBracketed(): string {
    const start = this.at;
    for (let open = 1; this.at < this.source.length;) {
      if (this.take(HERE_STRING) ?? this.take(/'[^']*'?|"[^"]*"?|`[^]?|[^(){}'"`@]+/y)) continue;
      const character = this.source.charAt(this.at++);
      open += Number('({'.includes(character)) - Number(')}'.includes(character));
      if (open === 0) return this.source.slice(start, this.at - 1);
    }
    return this.source.slice(start);
  }
}
