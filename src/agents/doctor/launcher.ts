import { execFile } from 'node:child_process';
import fs from 'node:fs';
import { promisify } from 'node:util';
import { messageOf } from '../../core/refusal';
import { firstCause } from '../../core/tools/firstCause';
import { VERSION } from '../../core/version';
import { mayStartPrograms } from '../../store/programs';
import { userPath, type Environment } from '../environment';
import { BUNDLES, hasLauncher, isNewerThan, launcherPath, refusesScripts, shellLauncherPath } from '../launcher';
import { runnable } from '../windows';
import { finding, type Finding } from './findings';

const TIMEOUT_MS = 20_000;

/** Runs the launcher, since the Node that it names may have gone with an upgrade. `command` is what writes it anew. */
export async function examineLauncher(env: Environment, command: string): Promise<Finding[]> {
  const file = launcherPath(env);
  if (!hasLauncher(env)) return [finding('launcher-missing', { file, command })];
  if (!mayStartPrograms()) return [];
  try {
    const [program, ...words] = runnable([shellLauncherPath(env), '--version'], env);
    const { stdout } = await promisify(execFile)(program, words, { env, timeout: TIMEOUT_MS, windowsHide: true });
    const installed = stdout.trim();
    if (isNewerThan(installed)) return [finding('launcher-outdated', { installed, version: VERSION, command })];
    const lost = BUNDLES.map((name) => userPath(env, 'runtime', name)).find((bundle) => !fs.existsSync(bundle));
    if (lost) return [finding('launcher-broken', { file, command, cause: `${lost} is missing.` })];
    return refusesScripts(env) ? [finding('scripts-refused', { command })] : [];
  } catch (error) {
    const cause = firstCause((error as { stderr?: string }).stderr ?? '') || messageOf(error);
    return [finding('launcher-broken', { file, command, cause })];
  }
}
