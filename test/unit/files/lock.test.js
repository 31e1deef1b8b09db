import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { expect, test, vi } from 'vitest';
import { namesBeside, scratchFile } from './folder';

test("a process that never waits is refused a held lock, and still takes a dead holder's", async () => {
  // A copy of its own: test files share their modules, and the others need locks that wait.
  vi.resetModules();
  const { acquireLock, neverWaitForLocks } = await import('../../../src/store/files/lock');
  vi.resetModules();
  const file = scratchFile('');
  const held = await acquireLock(file);
  neverWaitForLocks();
  await expect(acquireLock(file)).rejects.toThrow(/TICKETS\.md is busy/);

  const dead = spawnSync(process.execPath, ['--version']).pid;
  fs.renameSync(held.folder, held.folder.replace(`-${process.pid}-`, `-${dead}-`));
  (await acquireLock(file)).release();
  expect(namesBeside(file)).toEqual(['TICKETS.md']);
});
