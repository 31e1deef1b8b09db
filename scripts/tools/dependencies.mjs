import fs from 'node:fs';
import path from 'node:path';
import { projectRoot, run } from './programs.mjs';

export function installDependencies() {
  // npm writes its own copy of the lock file at the end of every successful install.
  const installed = modifiedAt('node_modules/.package-lock.json');
  // `npm install` writes both files within moments, in either order.
  if (installed + 2000 >= modifiedAt('package-lock.json')) return;
  run(['npm', 'ci', '--include=dev', '--no-audit', '--no-fund'], {
    advice: 'Check that npm can reach its registry, then try again.',
  });
}

export function build() {
  run(['npm', 'run', 'build'], { advice: 'Fix the build errors above.' });
}

function modifiedAt(file) {
  return fs.statSync(path.join(projectRoot, file), { throwIfNoEntry: false })?.mtimeMs ?? -Infinity;
}
