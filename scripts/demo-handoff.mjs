// Usage: npm run demo:handoff [-- --built]
// A first worker fails a gate and is killed, and a second process takes over from the files alone.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { carryoverIn, FEES, SESSION, SPEC, stageExample } from './demo/example.mjs';
import { build, installDependencies } from './tools/dependencies.mjs';
import { runScript } from './tools/programs.mjs';

/** Gives `passed`, or `killed` for one that failed its gate. */
async function work(title, folder) {
  console.log(`\n${title}`);
  const worker = fork(path.join(import.meta.dirname, 'demo/worker.mjs'), { cwd: folder });
  worker.on('message', () => worker.kill('SIGKILL'));
  const [code, signal] = await once(worker, 'exit');
  if (signal) console.log(`  [process ${worker.pid}] is killed with ${signal}`);
  return signal ? 'killed' : code === 0 ? 'passed' : 'crashed';
}

/** What a clone would have: the files, and none of this machine's state. */
function filesAlone(folder, name) {
  const copy = path.join(path.dirname(folder), name);
  fs.cpSync(folder, copy, {
    recursive: true,
    filter: (file) => !['.carryover', 'temps'].includes(path.basename(file)),
  });
  return copy;
}

await runScript(async () => {
  if (!process.argv.includes('--built')) {
    installDependencies();
    build();
  }
  console.log('\nThe workers are scripted: no model runs. Each is a process of its own, and gets one attempt.');
  const folder = stageExample();
  const carryover = carryoverIn(folder);
  carryover('pin', SPEC, '--reason', 'The rule for the cap');
  carryover(
    'fact',
    'add',
    'Days late are never negative',
    '--source',
    path.posix.join(path.dirname(FEES), 'due-date.js'),
  );

  const first = await work('1. The first worker', folder);
  const handoff = `store/${SESSION}/handoff.md`;
  console.log(
    `\nIt left ${handoff}:\n\n${fs.readFileSync(path.join(folder, handoff), 'utf8').replace(/^(?=.)/gm, '    ')}`,
  );

  const second = await work('2. A second worker, with only the files', filesAlone(folder, 'second'));
  const bare = filesAlone(folder, 'control');
  fs.rmSync(path.join(bare, handoff));
  const control = await work('3. The same second worker, with the handoff deleted', bare);

  const isShown = first === 'killed' && second === 'passed' && control === 'killed';
  console.log(
    isShown
      ? '\nWith the handoff the second worker passed. Without it, it repeated the failure.'
      : `\nThe demo went wrong: ${first}, ${second}, ${control}.`,
  );
  process.exitCode = isShown ? 0 : 1;
});
