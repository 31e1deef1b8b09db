// npm runs this when it installs the CLI from git, where there is no dist/ yet.
import fs from 'node:fs';
import path from 'node:path';
import { projectRoot, run, runScript } from './tools/programs.mjs';

await runScript(() => {
  // A global install passes its own flags down to the clone, which is then left without the build tools.
  if (!fs.existsSync(path.join(projectRoot, 'node_modules/esbuild')))
    run(['npm', 'ci', '--global=false', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'], {
      advice: 'Check that npm can reach its registry, then try again.',
    });
  run([process.execPath, 'esbuild.mjs'], { advice: 'Fix the build errors above.' });
});
