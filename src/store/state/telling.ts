import fs from 'node:fs';
import { errorCode, readIfPresent, statOf } from '../files/disk';
import type { Workspace } from '../workspace';
import { STATE, type Listener } from './files';

/** No hook takes this long, so by then its process id is another's. */
const MAX_AGE_MS = 30_000;

function isAbandoned(file: string): boolean {
  const stats = statOf(file);
  if (!stats) return false;
  try {
    // Signal 0 only asks whether the process is there. An empty file is one that is being written.
    process.kill(Number(readIfPresent(file)) || process.pid, 0);
  } catch (error) {
    if (errorCode(error) === 'ESRCH') return true;
  }
  return Date.now() - stats.mtimeMs > MAX_AGE_MS;
}

/**
 * Of a listener's hooks that run at once, only one is to tell the news. That one is given the step that ends its turn,
 * and the others nothing: they do not wait. On a disk that cannot be written, each tells.
 */
export function beginTelling(workspace: Workspace, listener: Listener): (() => void) | undefined {
  try {
    const file = STATE.telling(workspace, listener).writablePath();
    const end = (): void => fs.rmSync(file, { force: true });
    if (isAbandoned(file)) end();
    fs.writeFileSync(file, String(process.pid), { flag: 'wx' });
    return end;
  } catch (error) {
    return errorCode(error) === 'EEXIST' ? undefined : () => undefined;
  }
}
