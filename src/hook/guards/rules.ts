import type { Guarded } from '../../core/guards/limits';
import { matchScope } from '../../core/guards/scope';
import { objectionsOfRules } from '../full';
import type { Situation } from '../situation';
import { isOn, type Guard } from './objection';
import { isAttempt } from './records';

const MAY_BE_MANIFEST =
  /\.(?:jsonc?|toml|txt|in|ya?ml|mod|xml|gradle|kts|\w\wproj|props|gemspec)$|(?:file|setup\.py|Package\.swift|mix\.exs)$/;

/** Cheap tests that rule most calls out, so that the exact ones can stay in the hook's second bundle. */
const MAY_BREACH: Readonly<Record<Guarded, (use: Situation['use']) => boolean>> = {
  dependencies: ({ commands, writes }) =>
    commands.some((words) => words.some((word) => /^(?:install|i|add|get|require|pkg|add-dependency)$/.test(word))) ||
    writes.some(({ path }) => MAY_BE_MANIFEST.test(path)),
  commit: ({ commands }) =>
    commands.some((words) => words.some((word) => /^(?:commit|merge|revert|cherry-pick)$/.test(word))),
  push: ({ commands }) => commands.some((words) => words.includes('push')),
};

/** Enforces `--forbid` and `--guard`, of the session's decisions and of the project's lessons. */
export const guardRules: Guard = (situation) => {
  if (!isAttempt(situation) || situation.isolated || !isOn(situation, 'decision')) return [];
  const { digest, use } = situation;
  const rules = digest.limits.filter(
    ({ forbid, guarded }) =>
      guarded.some((each) => MAY_BREACH[each](use)) || matchScope({ allowed: [], forbidden: forbid }, use).length > 0,
  );
  return rules.length > 0 ? objectionsOfRules(situation, rules) : [];
};
