import { covers } from '../globs';
import { shellEffects } from '../tools/shell';
import { UNKNOWN } from '../tools/shellSyntax';
import { addsAvoided, usesAvoided } from './avoided';
import type { Attempt, Match, Rule } from './guard';

/** Word for word. With one flag more or less it may be the very fix. */
function repeats(recorded: string, commands: Attempt['commands']): boolean {
  // Thousands may be recorded, and few are worth parsing.
  if (!commands.some((command) => command.every((word) => /\W/.test(word) || recorded.includes(word)))) return false;
  const ran = new Set(commands.map((command) => command.join('\0')));
  const parts = shellEffects(recorded).commands.map((command) => command.join('\0'));
  return parts.length > 0 && parts.every((part) => !part.includes(UNKNOWN) && ran.has(part));
}

export function matchFailure(rule: Rule, { writes, commands }: Attempt): Match | undefined {
  const { avoid = [], paths = [] } = rule;
  const repeated = rule.commands?.find((recorded) => repeats(recorded, commands));
  if (repeated !== undefined) return { subject: repeated, reason: 'This command was tried before, and failed:' };
  const isUnder = (path: string): boolean => paths.length === 0 || paths.some((glob) => covers(glob, path));
  for (const needle of avoid) {
    const write = writes.find((candidate) => addsAvoided(candidate, needle, paths) && isUnder(candidate.path));
    if (write) return { subject: write.path, reason: `This adds "${needle}" to ${write.path}, which failed before:` };
    if (commands.some((command) => usesAvoided(command, needle)))
      return { subject: needle, reason: `This command uses "${needle}", which failed before:` };
  }
  return undefined;
}
