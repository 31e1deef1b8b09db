import { covers } from '../globs';
import { maskSecrets } from '../secrets';
import { oneLine } from '../text';
import { shellEffects } from '../tools/shell';
import { usesAvoided, writeAdding } from './avoided';
import type { Attempt, Match, Rule } from './guard';

/** Word for word. With one flag more or less it may be the very fix. */
function repeats(recorded: string, { commands, source = '' }: Attempt): boolean {
  // With a variable or a masked secret in it, only the very same line is known to be the same command.
  if (/[$`]|\[masked\]/.test(recorded))
    return source.length < 4000 && maskSecrets(oneLine(source)) === maskSecrets(oneLine(recorded));
  // Thousands may be recorded, and few are worth parsing.
  if (!commands.some((command) => command.every((word) => /\W/.test(word) || recorded.includes(word)))) return false;
  const ran = new Set(commands.map((command) => command.join('\0')));
  const parts = shellEffects(recorded).commands.map((command) => command.join('\0'));
  return parts.length > 0 && parts.every((part) => ran.has(part));
}

export function matchFailure(rule: Rule, attempt: Attempt): Match | undefined {
  const { avoid = [], paths = [] } = rule;
  const repeated = rule.commands?.find((recorded) => repeats(recorded, attempt));
  if (repeated !== undefined) return { subject: repeated, reason: 'This command was tried before, and failed:' };
  const isUnder = (path: string): boolean => paths.length === 0 || paths.some((glob) => covers(glob, path));
  for (const needle of avoid) {
    const write = writeAdding(needle, rule, attempt, isUnder);
    if (write) return { subject: write.path, reason: `This adds "${needle}" to ${write.path}, which failed before:` };
    if (attempt.commands.some((command) => usesAvoided(command, needle)))
      return { subject: needle, reason: `This command uses "${needle}", which failed before:` };
  }
  return undefined;
}
