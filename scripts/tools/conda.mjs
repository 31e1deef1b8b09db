import fs from 'node:fs';
import path from 'node:path';
import { findProgram, run, SetupError, toolsFolder } from './programs.mjs';

/** One package from conda-forge, in a folder of its own under `.tools`. `platform` is for another system's build. */
export function condaTool({ folder, name, version, platform, advice = 'Check that conda-forge can be reached.' }) {
  const prefix = path.join(toolsFolder, folder);
  const installedMark = path.join(prefix, `.installed-${version}`);
  const isInstalled = () => fs.existsSync(installedMark);

  function install() {
    if (isInstalled()) return;
    const conda = findProgram('micromamba', 'mamba', 'conda');
    if (!conda) {
      throw new SetupError(
        `${name} is installed from conda-forge, and none of micromamba, mamba and conda is on PATH.\n` +
          'Install micromamba (with Homebrew: "brew install micromamba"; otherwise see mamba.readthedocs.io), then try again.',
      );
    }
    console.log(`Installing ${name} ${version} into .tools/${folder}`);
    fs.rmSync(prefix, { recursive: true, force: true });
    const source = ['--override-channels', '-c', 'conda-forge', ...(platform ? ['--platform', platform] : [])];
    run([conda, 'create', '--yes', '--quiet', '--prefix', prefix, ...source, `${name}=${version}`], { advice });
    fs.writeFileSync(installedMark, '');
  }

  return { prefix, isInstalled, install };
}
