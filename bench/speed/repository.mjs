import fs from 'node:fs';
import path from 'node:path';

const PER_FOLDER = 50;

/** Commits that many small source files, in folders three deep. */
export function addFiles({ cwd, command }, count) {
  // Git reads a file again and again while its time is that of the index.
  const earlier = new Date(Date.now() - 60_000);
  for (let number = 0; number < count; number++) {
    const module = Math.floor(number / PER_FOLDER);
    const folder = path.join(cwd, 'packages', `service-${Math.floor(module / 20)}`, `module-${module % 20}`);
    if (number % PER_FOLDER === 0) fs.mkdirSync(folder, { recursive: true });
    const file = path.join(folder, `component-${number}.js`);
    fs.writeFileSync(file, `export const value = ${number % 1000};\n`);
    fs.utimesSync(file, earlier, earlier);
  }
  command(['git', 'add', 'packages']);
  const identity = ['-c', 'user.name=Bench', '-c', 'user.email=bench@example.com', '-c', 'gc.auto=0'];
  command(['git', ...identity, 'commit', '-qm', 'Add the packages']);
}
