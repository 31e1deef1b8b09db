/** Ends a child that was spawned `detached`, with everything in its process group. */
export function endProcessGroup(pid) {
  try {
    process.kill(-pid, 'SIGKILL');
  } catch (error) {
    if (error.code !== 'ESRCH') throw error;
  }
}

export function shellLine(argv) {
  // The shell-quote package escapes "!" in a way that only interactive shells undo.
  return argv.map((word) => `'${String(word).replaceAll("'", "'\\''")}'`).join(' ');
}
