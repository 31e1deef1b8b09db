import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

export function makeScratchFolder(label) {
  return fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), `carryover-${label}-`)));
}

export function removeScratchFolder(folder) {
  // Retries, because a program that was just ended may still be writing there.
  fs.rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
}
