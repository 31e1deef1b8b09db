import { execFileSync } from 'node:child_process';

/** Ends a child that leads its own process group, and every descendant: Claude Code's daemon leaves the group. */
export function endProcessTree(pid) {
  const table = execFileSync('ps', ['-A', '-o', 'pid=,ppid='], { encoding: 'utf8' });
  const rows = table
    .trim()
    .split('\n')
    .map((row) => row.trim().split(/\s+/).map(Number));
  const descendantsOf = (parent) =>
    rows.filter(([, ppid]) => ppid === parent).flatMap(([child]) => [child, ...descendantsOf(child)]);
  for (const target of [-pid, ...descendantsOf(pid)]) {
    try {
      process.kill(target, 'SIGKILL');
    } catch (error) {
      if (error.code !== 'ESRCH') throw error;
    }
  }
}
