// Copilot's own rules cannot tell `carryover ticket add` from `carryover gate run`, and hold for one project only. So
// `setup` lists the commands that need no approval, and the hook lets those through. A run adds its own by a variable,
// since the agent could edit a file.
import { isPermitted } from '../../core/run/permitted';
import { readIfPresent } from '../../store/files/disk';
import { userPath, type Environment } from '../environment';
import { objectOf, parsePayload, textOf, type Payload } from '../payload';

export const approvalsFile = (env: Environment): string => userPath(env, 'approved-for-copilot.txt');

const textsOf = (list: unknown): string[] => (Array.isArray(list) ? list.map(String) : []);

export function isPreapproved({ tool_name: tool, tool_input: input }: Payload, env: Environment): boolean {
  const command = textOf(objectOf(input).command) ?? '';
  const mayBeListed = command.includes('carryover') || env.CARRYOVER_PERMITTED !== undefined;
  if (!mayBeListed || !['Bash', 'powershell', 'run_in_terminal'].includes(String(tool))) return false;
  const bySetup = (readIfPresent(approvalsFile(env)) ?? '').split('\n').filter((line) => /^[^#\s]/.test(line));
  const inRun = parsePayload(env.CARRYOVER_PERMITTED);
  return isPermitted(command, { starts: [...bySetup, ...textsOf(inRun.starts)], commands: textsOf(inRun.commands) });
}
