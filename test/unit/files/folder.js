import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';

/** A file's path in a folder that lasts for one test. */
export function scratchFile(content, name = 'TICKETS.md') {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'carryover-files-')));
  onTestFinished(() => fs.rmSync(folder, { recursive: true, force: true }));
  const file = path.join(folder, name);
  if (content !== undefined) fs.writeFileSync(file, content);
  return file;
}

export const textOf = (file) => fs.readFileSync(file, 'utf8');
export const namesBeside = (file) => fs.readdirSync(path.dirname(file)).sort();
