import { covers } from '../globs';
import { maskSecrets } from '../secrets';
import { oneLine } from '../text';
import { shellEffects } from '../tools/shell';
import { usesAvoided, writeAdding } from './avoided';
import type { Attempt, Match, Rule } from './guard';

/** With a variable or a masked secret in it, only the very same line is known to be the same command. */
const isOpaque = (recorded: string): boolean => /[$`]|\[masked\]/.test(recorded);

/** A word that each repeat of the command has, or none. */
export const commandClue = (recorded: string): string =>
  isOpaque(recorded)
    ? ''
    : shellEffects(recorded)
        .commands.flat()
        .reduce((longest, word) => (word.length > longest.length ? word : longest), '');

/** Word for word. With one flag more or less it may be the very fix. */
function repeats(recorded: string, { commands, source = '' }: Attempt): boolean {
  if (isOpaque(recorded))
    return source.length < 4000 && maskSecrets(oneLine(source)) === maskSecrets(oneLine(recorded));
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
