import { addsAvoided, usesAvoided } from './avoided';
import type { Attempt, Match, Rule } from './guard';

/** Anywhere in the project: a library is brought back in package.json, far from the files that the decision governs. */
export function matchDecision({ avoid = [], paths }: Rule, { writes, commands }: Attempt): Match | undefined {
  for (const needle of avoid) {
    const write = writes.find((candidate) => addsAvoided(candidate, needle, paths));
    if (write) return { subject: write.path, reason: `This adds "${needle}" to ${write.path}, against a decision:` };
    if (commands.some((command) => usesAvoided(command, needle)))
      return { subject: needle, reason: `This command uses "${needle}", against a decision:` };
  }
  return undefined;
}
