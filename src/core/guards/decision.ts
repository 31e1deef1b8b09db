import { commandUses, writeAdding } from './avoided';
import type { Attempt, Match, Rule } from './guard';

/** Anywhere in the project: a library is brought back in package.json, far from the files that the decision governs. */
export function matchDecision(rule: Rule, attempt: Attempt): Match | undefined {
  for (const needle of rule.avoid ?? []) {
    const write = writeAdding(needle, rule, attempt);
    if (write) return { subject: write.path, reason: `This adds "${needle}" to ${write.path}, against a decision:` };
    if (commandUses(needle, attempt))
      return { subject: needle, reason: `This command uses "${needle}", against a decision:` };
  }
  return undefined;
}
