import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { acquireLock } from '../../../src/store/files/lock';
import { namesBeside, scratchFile } from './folder';

test("a process that never waits is refused a held lock, and still takes a dead holder's", async () => {
  const file = scratchFile('');
  const held = await acquireLock(file);
  await expect(acquireLock(file, { neverWaits: true })).rejects.toThrow(/TICKETS\.md is busy/);

  const dead = spawnSync(process.execPath, ['--version']).pid;
  fs.renameSync(held.folder, held.folder.replace(`-${process.pid}-`, `-${dead}-`));
  (await acquireLock(file, { neverWaits: true })).release();
  expect(namesBeside(file)).toEqual(['TICKETS.md']);
});
