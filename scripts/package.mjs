// Writes the extension (carryover-VERSION.vsix) and the CLI (carryover-VERSION.tgz) to the project's root.
import { installDependencies } from './tools/dependencies.mjs';
import { makePackages, PACKAGES } from './tools/packages.mjs';
import { runScript } from './tools/programs.mjs';

await runScript(() => {
  installDependencies();
  makePackages();
  console.log(`\nExtension: ${PACKAGES.vsix}\nCLI:       ${PACKAGES.tarball}`);
});
