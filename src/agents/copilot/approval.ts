// Copilot's own rules cannot tell `carryover ticket add` from `carryover gate run`, and hold for one project only. So
// `setup` lists the commands that need no approval, and the hook lets those through.
import { readIfPresent } from '../../store/files/disk';
import { userPath, type Environment } from '../environment';
import { objectOf, textOf, type Payload } from '../payload';

export const approvalsFile = (env: Environment): string => userPath(env, 'approved-for-copilot.txt');

/** Words that are only text to both sh and PowerShell, which takes curly quotes for straight ones. */
const PLAIN_WORDS = /^(?: +(?:[\w%+=:,./\uac00-\ud7a3-]+|'[^'\u2018-\u201b]*'|"[^"$`\\\u201c-\u201e]*"))*(?: 2>&1)? *$/;

export function isPreapproved({ tool_name: tool, tool_input: input }: Payload, env: Environment): boolean {
  const command = textOf(objectOf(input).command) ?? '';
  if (!command.includes('carryover') || !['Bash', 'powershell', 'run_in_terminal'].includes(String(tool))) return false;
  const approved = (readIfPresent(approvalsFile(env)) ?? '').split('\n').filter((line) => /^[^#\s]/.test(line));
  return approved.some((start) => command.startsWith(start) && PLAIN_WORDS.test(command.slice(start.length)));
}
