import { spawnSync } from 'node:child_process';
import { findProgram, isExecutable, run, SetupError } from './programs.mjs';

/** The shell has no browser interface to draw, so it leaves more of the machine to the editor. */
const BROWSERS = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];
const MAC_CHROME = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

export function findChromium() {
  const chosen = process.env.CARRYOVER_TEST_CHROMIUM;
  if (chosen && !isExecutable(chosen))
    throw new SetupError(`CARRYOVER_TEST_CHROMIUM names ${chosen}, which is not an executable.`);
  return chosen || (findProgram(...BROWSERS) ?? [MAC_CHROME].find(isExecutable));
}

function hasKoreanFont() {
  if (process.platform === 'darwin') return true;
  return Boolean(spawnSync('fc-list', [':lang=ko'], { encoding: 'utf8' }).stdout);
}

export const GIT = { label: 'git', aptPackages: ['git'], isPresent: () => findProgram('git') };
export const TMUX = { label: 'tmux', aptPackages: ['tmux'], isPresent: () => findProgram('tmux') };
export const PS = { label: 'ps', aptPackages: ['procps'], isPresent: () => findProgram('ps') };
export const CHROMIUM = {
  label: 'Chromium or Chrome',
  aptPackages: ['chromium-headless-shell'],
  isPresent: findChromium,
};
export const KOREAN_FONT = {
  label: 'a Korean font',
  aptPackages: ['fontconfig', 'fonts-noto-cjk'],
  isPresent: hasKoreanFont,
};

/** Installs what is missing with apt, where that needs no password; otherwise says what to install. */
export function installSystemPackages(...needs) {
  const findMissing = () => needs.filter(({ isPresent }) => !isPresent());
  const missing = findMissing();
  if (missing.length === 0) return;
  const packages = missing.flatMap(({ aptPackages }) => aptPackages);
  const advice =
    `Missing: ${missing.map(({ label }) => label).join(', ')}. Install with your package manager, then try again.\n` +
    `On Debian: sudo apt-get install ${packages.join(' ')}`;
  const asRoot = rootPrefix();
  if (!asRoot || !findProgram('apt-get')) throw new SetupError(advice);

  console.log(`Installing with apt: ${packages.join(' ')}`);
  const apt = [...asRoot, 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', '-o', 'DPkg::Lock::Timeout=120'];
  run([...apt, 'update'], { advice });
  run([...apt, 'install', '--yes', '--no-install-recommends', ...packages], { advice });
  if (findMissing().length > 0) throw new SetupError(advice);
}

function rootPrefix() {
  if (process.getuid?.() === 0) return [];
  return spawnSync('sudo', ['-n', 'true']).status === 0 ? ['sudo', '-n'] : undefined;
}
