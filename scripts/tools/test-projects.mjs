import { installAgents } from './agents.mjs';
import { installCodeServer } from './code-server.mjs';
import { build } from './dependencies.mjs';
import { makePackages } from './packages.mjs';
import { CHROMIUM, GIT, installSystemPackages, KOREAN_FONT, PS, TMUX } from './system-packages.mjs';
import { installPowerShell, installWine } from './windows.mjs';

const NEEDS = {
  unit: { system: [], steps: [] },
  cli: { system: [GIT], steps: [build] },
  agents: { system: [GIT, PS, TMUX], steps: [makePackages, installAgents] },
  windows: { system: [GIT, PS], steps: [build, installAgents, installPowerShell, installWine] },
  editor: { system: [GIT, PS, CHROMIUM, KOREAN_FONT], steps: [makePackages, installAgents, installCodeServer] },
};

export const PROJECTS = Object.keys(NEEDS);

/** Installs and builds what these vitest projects need, beyond `node_modules`. */
export function prepareFor(projects) {
  installSystemPackages(...new Set(projects.flatMap((name) => NEEDS[name].system)));
  const steps = new Set(projects.flatMap((name) => NEEDS[name].steps));
  // Packaging builds too.
  if (steps.has(makePackages)) steps.delete(build);
  for (const step of steps) step();
}
