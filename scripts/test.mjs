// Usage: node scripts/test.mjs [PROJECT [VITEST ARGUMENT...]]
// Installs what the tests need, then runs one vitest project, or every check and every test but the slow ones.
import os from 'node:os';
import { installDependencies } from './tools/dependencies.mjs';
import { run, runScript, runTogether, SetupError } from './tools/programs.mjs';
import { prepareFor, PROJECTS } from './tools/test-projects.mjs';
import { hasWine, WINE_NOT_RUN } from './tools/windows.mjs';

const CHECKS = ['lint', 'typecheck', 'check:imports', 'check:unused'].map((check) => ['npm', 'run', check]);

// One run each, so that a project with no test files fails instead of passing unnoticed.
const vitest = (name, ...words) => ['npm', 'exec', '--no', '--', 'vitest', 'run', '--project', name, ...words];

function runProject(name, vitestArguments) {
  prepareFor([name]);
  run(vitest(name, ...vitestArguments), { advice: `Run these tests alone with "npm run test:${name}".` });
}

/** Work that often waits is paired with work that only computes. Agents and an editor together starve each other. */
async function runEverything() {
  const spareCores = Math.max(os.availableParallelism() - 1, 1);
  const quick = (name) => vitest(name, '--tagsFilter=!slow');
  const stages = [
    [[process.execPath, 'scripts/prepare-tests.mjs'], ...CHECKS, vitest('unit')],
    [quick('editor'), ['nice', 'env', `VITEST_MAX_WORKERS=${spareCores}`, ...quick('cli')]],
    [quick('agents'), vitest('windows')],
  ];
  for (const stage of stages)
    await runTogether(stage, { advice: 'Fix the problems above. "npm run test:NAME" runs one project alone.' });
  console.log('Not run: the tests that are tagged "slow". Run them with "npm run test:slow".');
}

await runScript(async () => {
  const [project, ...vitestArguments] = process.argv.slice(2);
  if (project !== undefined && !PROJECTS.includes(project))
    throw new SetupError(`No tests named "${project}". Choose from: ${PROJECTS.join(', ')}.`);
  installDependencies();
  await (project ? runProject(project, vitestArguments) : runEverything());
  // Said last, where it is seen.
  if ((project ?? 'windows') === 'windows' && !hasWine()) console.warn(`\n${WINE_NOT_RUN}`);
});
