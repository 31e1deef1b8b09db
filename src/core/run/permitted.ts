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

/** What a hook approves: Carryover's commands by how they begin, and others whole. */
export interface Approvals {
  readonly starts: readonly string[];
  readonly commands: readonly string[];
}

export const approvalsOf = ({ programs, actions, commands }: Permitted): Approvals => ({
  starts: programs.flatMap((program) => actions.map((action) => `${program} ${action}`)),
  commands,
});

/** Words that are only text to both sh and PowerShell. */
const PLAIN_WORDS =
  /^(?: +(?:[\w%+=:,./\uac00-\ud7a3-]+|(?:--[a-z-]+=)?(?:'[^'\u2018-\u201b]*'|"[^"$`\\\u201c-\u201e]*")))* *$/;

export function isPermitted(line: string, { starts, commands }: Approvals): boolean {
  const isListed = (given: string): boolean => {
    const command = given.replace(/ 2>&1 *$/, '');
    const isOurs = (start: string): boolean =>
      command.startsWith(start) && PLAIN_WORDS.test(command.slice(start.length));
    return commands.includes(given) || commands.includes(command) || starts.some(isOurs);
  };
  // The whole line first, since the launcher's path on Windows is no plain text.
  if (isListed(line)) return true;
  const parts = partsOf(line);
  return parts.length > 0 && parts.every(isListed);
}
