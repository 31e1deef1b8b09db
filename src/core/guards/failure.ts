import { covers } from '../globs';
import { commandUses, writeAdding } from './avoided';
import type { Attempt, Match, Rule } from './guard';
import { repeats } from './repeat';

export function matchFailure(rule: Rule, attempt: Attempt): Match | undefined {
  const { avoid = [], paths = [] } = rule;
  const repeated = rule.commands?.find((recorded) => repeats(recorded, attempt));
  if (repeated !== undefined) return { subject: repeated, reason: 'This command was tried before, and failed:' };
  const isUnder = (path: string): boolean => paths.length === 0 || paths.some((glob) => covers(glob, path));
  for (const needle of avoid) {
    const write = writeAdding(needle, rule, attempt, isUnder);
    if (write) return { subject: write.path, reason: `This adds "${needle}" to ${write.path}, which failed before:` };
    if (commandUses(needle, attempt))
      return { subject: needle, reason: `This command uses "${needle}", which failed before:` };
  }
  return undefined;
}
