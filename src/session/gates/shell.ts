import fs from 'node:fs';
import path from 'node:path';
import { findProgram, gitProgram, systemProgram } from '../../store/programs';

type Shell = 'sh' | 'powershell' | 'cmd';

/** What gives away the shell that a command was written for. The first that matches decides. */
const SIGNS: readonly (readonly [Shell, RegExp])[] = [
  ['powershell', /\$env:|\$LASTEXITCODE|\bif \(\$\?\)|(?:^|[;|&] *)(?:& ['"]|\S+\.ps1\b|[A-Z][a-z]+-[A-Z][a-z]+\b)/],
  ['cmd', /%[A-Za-z_]\w*%|(?:^|& *)(?:set "?\w+=|call |cd \/d |\S+\.(?:bat|cmd)\b)|>\s*nul\b|(?:^|\s)[\w.:]+\\[\w.]/i],
  ['sh', /['$;*]|(?:^|[&|] *)(?:\w+=|\.{1,2}\/|\S+\.sh\b|(?:sh|bash|test|grep|true|\[|!)(?: |$))|\| *\w|\/dev\/null/],
];

/** One with no sign of its shell means the same in each, and runs in cmd. */
export const shellOf = (command: string): Shell => SIGNS.find(([, sign]) => sign.test(command))?.[0] ?? 'cmd';

/** Git for Windows puts its own folder on PATH, and not its shell's. The `bash` on PATH is often WSL's. */
function gitBash(env: NodeJS.ProcessEnv): string | undefined {
  const git = gitProgram(env);
  const beside = git ? ['..', '../..'].map((up) => path.join(path.dirname(git), up, 'bin', 'bash.exe')) : [];
  return beside.find((file) => fs.existsSync(file));
}

/** What `spawn` takes to run a gate: in sh, or on Windows in the shell that it was written for. */
export function inShell(command: string, env: NodeJS.ProcessEnv): { program: string; words: string[]; shell: boolean } {
  const shell = process.platform === 'win32' ? shellOf(command) : undefined;
  const bash = shell === 'sh' ? gitBash(env) : undefined;
  if (bash) return { program: bash, words: ['-c', command], shell: false };
  if (shell !== 'powershell') return { program: command, words: [], shell: true };
  const program = findProgram('pwsh', env) ?? systemProgram(String.raw`WindowsPowerShell\v1.0\powershell.exe`, env);
  return { program, words: ['-NoProfile', '-NonInteractive', '-Command', command], shell: false };
}
