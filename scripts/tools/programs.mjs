import { spawn, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const projectRoot = fileURLToPath(new URL('../..', import.meta.url)).replace(/[\\/]$/, '');
export const toolsFolder = path.join(projectRoot, '.tools');

/** A failure whose message already tells the contributor what to do. */
export class SetupError extends Error {}

/** The full path of the first of `names` that is on PATH. */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(path.delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => path.resolve(folder, name))).find(isExecutable);
}

export function isExecutable(file) {
  try {
    fs.accessSync(file, fs.constants.X_OK);
    return fs.statSync(file).isFile();
  } catch {
    return false;
  }
}

/** Runs a program in view of the contributor; `advice` says what to do if it fails. */
export function run(argv, { advice, ...options }) {
  const { status, signal, error } = spawnSync(argv[0], argv.slice(1), {
    cwd: projectRoot,
    stdio: 'inherit',
    ...options,
  });
  if (status === 0) return;
  throw new SetupError(`"${argv.join(' ')}" failed (${error?.message ?? signal ?? `exit code ${status}`}).\n${advice}`);
}

/** As `run`, for programs that can run side by side. */
export async function runTogether(argvs, { advice }) {
  const succeeds = ([program, ...words]) =>
    new Promise((resolve) =>
      spawn(program, words, { cwd: projectRoot, stdio: 'inherit' })
        .on('error', () => resolve(false))
        .on('close', (status) => resolve(status === 0)),
    );
  const results = await Promise.all(argvs.map(succeeds));
  const failed = argvs.filter((_, at) => !results[at]).map((argv) => `"${argv.join(' ')}"`);
  if (failed.length > 0) throw new SetupError(`${failed.join(' and ')} failed.\n${advice}`);
}

/** Runs a script's body, and shows a SetupError without a stack trace. */
export async function runScript(body) {
  try {
    await body();
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    console.error(`\n${error.message}`);
    process.exitCode = 1;
  }
}
