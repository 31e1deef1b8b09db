import path from 'node:path';
import { objectOf, parsePayload, type Payload } from '../payload';
import { programWord } from '../quoting';

const rulesOf = (value: unknown): Payload => (typeof value === 'string' ? { '*': value } : objectOf(value));

/**
 * OpenCode's permissions with ours added, where the person has it ask before commands. `undefined` where it does not
 * ask. The last rule that matches wins, so ours follow the one for all commands and come before the person's others.
 */
export function withApprovals(
  permission: unknown,
  { folder, preapproved }: { folder: string; preapproved: readonly string[] },
): Payload | undefined {
  const all = rulesOf(permission);
  const { '*': fallback = all['*'], ...particular } = rulesOf(all.bash);
  if (fallback !== 'ask') return undefined;
  const commands =
    process.platform === 'win32'
      ? [programWord(path.join(folder, 'shell', 'carryover.ps1'))]
      : [programWord(path.join(folder, 'bin', 'carryover')), 'carryover'];
  const ours = commands.flatMap((command) => preapproved.map((name) => [`${command} ${name} *`, 'allow'] as const));
  // In a run, also the plan's gates.
  const { commands: inRun } = parsePayload(process.env.CARRYOVER_PERMITTED);
  const gates = (Array.isArray(inRun) ? inRun : []).map((command) => [String(command), 'allow'] as const);
  return { ...all, bash: { '*': 'ask', ...Object.fromEntries([...ours, ...gates]), ...particular } };
}
