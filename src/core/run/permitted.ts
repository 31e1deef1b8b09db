/** The commands that an unattended agent may run without asking. */
export interface Permitted {
  /** Ways to call Carryover, and the actions that may follow. */
  readonly programs: readonly string[];
  readonly actions: readonly string[];
  /** Whole commands: the plan's gates. */
  readonly commands: readonly string[];
}

/**
 * Text that no shell expands: outside quotes no operator or comment, and in double quotes no variable or substitution.
 * PowerShell takes curly quotes for straight ones.
 */
const PLAIN = String.raw`(?:[^'"\\$${'`'};&|<>(){}#\r\n\u2018-\u201e]|'[^'\u2018-\u201b]*'|"[^"\\$${'`'}\u201c-\u201e]*"|(?<= 2)>&1)+`;
const PLAIN_LINE = new RegExp(String.raw`^${PLAIN}(?:(?:&&|\|\|?|;)${PLAIN})*$`);

/** The commands that a line joins. None where it does more than that. */
const partsOf = (line: string): string[] =>
  PLAIN_LINE.test(line) ? (line.match(new RegExp(PLAIN, 'g')) ?? []).map((part) => part.trim()) : [];

/** Agents ask about each part of a line by itself. */
export const withParts = (lines: readonly string[]): string[] => [
  ...new Set(lines.flatMap((line) => [line, ...partsOf(line)])),
];

export function isPermitted(line: string, { programs, actions, commands }: Permitted): boolean {
  const isOurs = (part: string): boolean =>
    programs.some((program) => actions.some((action) => `${part} `.startsWith(`${program} ${action} `)));
  const parts = partsOf(line).map((part) => part.replace(/ 2>&1$/, ''));
  return (
    commands.includes(line) || (parts.length > 0 && parts.every((part) => commands.includes(part) || isOurs(part)))
  );
}
