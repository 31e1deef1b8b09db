import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { windowsNode, wineEnvironment, winePrefix } from '../../../scripts/tools/windows.mjs';
import { CLI } from '../cli.js';

const DRIVER = fileURLToPath(new URL('driver.cjs', import.meta.url));
const onDriveZ = (file) => `Z:${file.replaceAll('/', '\\')}`;

/**
 * Runs `scenario` on Windows' Node, and gives what it returns. It travels as text, so it can use only its argument,
 * which `driver.cjs` makes: a project and a user, both with Korean names, in a scratch folder on drive C.
 */
export function underWine(scenario) {
  const scratch = fs.mkdtempSync(path.join(winePrefix, 'drive_c', 'test-'));
  onTestFinished(() => fs.rmSync(scratch, { recursive: true, force: true }));
  fs.writeFileSync(path.join(scratch, 'scenario.cjs'), `module.exports = ${scenario}`);
  // Wine cannot use a Linux pipe.
  const logFile = path.join(scratch, 'log');
  const log = fs.openSync(logFile, 'w');
  const words = [windowsNode, onDriveZ(DRIVER), `C:\\${path.basename(scratch)}`, onDriveZ(CLI)];
  const { status } = spawnSync('wine', words, {
    env: wineEnvironment(),
    stdio: ['ignore', log, log],
    timeout: 240_000,
  });
  fs.closeSync(log);
  if (status !== 0) throw new Error(`The scenario ended with ${status}:\n${fs.readFileSync(logFile, 'utf8')}`);
  return JSON.parse(fs.readFileSync(path.join(scratch, 'result.json'), 'utf8'));
}
