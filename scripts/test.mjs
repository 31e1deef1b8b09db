// Usage: node scripts/test.mjs [PROJECT [VITEST ARGUMENT...]]
// Installs what the tests need, then runs one vitest project, or every check and every project.
import { installAgents } from './tools/agents.mjs';
import { installCodeServer } from './tools/code-server.mjs';
import { build, installDependencies } from './tools/dependencies.mjs';
import { makePackages } from './tools/packages.mjs';
import { run, runScript, runTogether, SetupError } from './tools/programs.mjs';
import { CHROMIUM, GIT, installSystemPackages, KOREAN_FONT, PS, TMUX } from './tools/system-packages.mjs';

const CHECKS = ['lint', 'typecheck', 'check:imports', 'check:unused'];
const PROJECTS = {
  unit: { system: [], steps: [] },
  cli: { system: [GIT], steps: [build] },
  agents: { system: [GIT, PS, TMUX], steps: [makePackages, installAgents] },
  editor: { system: [GIT, PS, CHROMIUM, KOREAN_FONT], steps: [makePackages, installAgents, installCodeServer] },
};

function prepare(projects) {
  installDependencies();
  installSystemPackages(...new Set(projects.flatMap((name) => PROJECTS[name].system)));
  for (const step of new Set(projects.flatMap((name) => PROJECTS[name].steps))) step();
}

const vitest = (name, words = []) => ['npm', 'exec', '--no', '--', 'vitest', 'run', '--project', name, ...words];

function runProject(name, vitestArguments) {
  run(vitest(name, vitestArguments), { advice: `Run these tests alone with "npm run test:${name}".` });
}

await runScript(async () => {
  const [project, ...vitestArguments] = process.argv.slice(2);
  const all = Object.keys(PROJECTS);
  if (project !== undefined && !all.includes(project))
    throw new SetupError(`No tests named "${project}". Choose from: ${all.join(', ')}.`);
  prepare(project ? [project] : all);
  if (project) return runProject(project, vitestArguments);
  const checks = CHECKS.map((check) => ['npm', 'run', check]);
  // The linter keeps one core busy for longer than all the rest of these.
  await runTogether([...checks, vitest('unit')], { advice: 'Fix the problems above.' });
  // One run each, so that a project with no test files fails instead of passing unnoticed.
  for (const name of all.filter((other) => other !== 'unit')) runProject(name);
});
