import fs from 'node:fs';
import path from 'node:path';
import { build } from './dependencies.mjs';
import { projectRoot, run, SetupError } from './programs.mjs';

const { name, version } = JSON.parse(fs.readFileSync(path.join(projectRoot, 'package.json'), 'utf8'));
const MAX_VSIX_BYTES = 1_000_000;

export const PACKAGES = {
  vsix: path.join(projectRoot, `${name}-${version}.vsix`),
  tarball: path.join(projectRoot, `${name}-${version}.tgz`),
};

export function makePackages() {
  // A bundle that no longer exists must not be shipped.
  fs.rmSync(path.join(projectRoot, 'dist'), { recursive: true, force: true });
  build();
  const advice = 'Fix the problems above.';
  // Everything is bundled. The README's links can be made absolute only once package.json names a repository.
  const flags = ['--no-dependencies', '--allow-missing-repository', '--no-rewrite-relative-links'];
  run(['npm', 'exec', '--no', '--', 'vsce', 'package', ...flags, '--out', PACKAGES.vsix], { advice });
  run(['npm', 'pack', '--ignore-scripts', '--silent'], { advice });
  const { size } = fs.statSync(PACKAGES.vsix);
  if (size >= MAX_VSIX_BYTES)
    throw new SetupError(`The .vsix has ${size} bytes, and must stay under ${MAX_VSIX_BYTES}. See .vscodeignore.`);
}
