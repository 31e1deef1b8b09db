// The installed hook lines are a permanent interface. Each names no version, and is silent and exits 0 where the
// launcher is missing. One in a repository has `--project`, and gives way to the user's own.

const wordsOf = (agent: string, project: boolean): string => `hook ${agent}${project ? ' --project' : ''}`;

/**
 * One line for sh and PowerShell, since an agent may hand it to either, and may read another agent's settings.
 *
 * To sh, `\'` is a character and the next quote opens a string, which hides PowerShell's half. To PowerShell, `''` is
 * an empty string, and `#` hides sh's half. On Windows the launcher must be named with `.cmd`, or PowerShell would
 * take the sh script beside it. sh's half is one group at the end, since Cursor appends the payload as a here-document.
 */
export function hookLine(agent: string, project: boolean): string {
  const words = wordsOf(agent, project);
  const powerShell = `try { & ~/.carryover/bin/carryover$(if ($env:PATHEXT) { '.cmd' }) ${words} } catch {}; exit 0`;
  const sh = `{ "$HOME/.carryover/bin/carryover" ${words} || true; } 2>/dev/null`;
  return String.raw`echo \'' >$null; ${powerShell} #' >/dev/null; ${sh}`;
}

/** Codex has a key for each shell, and would ask for trust again if either line changed. */
export const shellHookLine = (agent: string, project: boolean): string =>
  `"$HOME/.carryover/bin/carryover" ${wordsOf(agent, project)} 2>/dev/null || true`;

export const powerShellHookLine = (agent: string, project: boolean): string =>
  `try { & "$HOME/.carryover/bin/carryover.cmd" ${wordsOf(agent, project)} } catch {}; exit 0`;

/** The lines for one shell, which version 1 also wrote for Claude Code and Gemini CLI. */
export const oneShellLines = (agent: string, project: boolean): string[] =>
  [shellHookLine, powerShellHookLine].map((line) => line(agent, project));

export const isHookLine = (line: string): boolean => /\.carryover[\\/]bin[\\/]carryover(?:\.cmd)?"? hook /.test(line);
