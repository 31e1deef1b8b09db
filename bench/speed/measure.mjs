import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { findProgram, SetupError } from '../../scripts/tools/programs.mjs';

const TIME = findProgram('gtime', 'time');
const BASH = findProgram('bash');

/** The clock is read right around the command, so that no wrapper pads the baseline and flatters a ratio. */
const TIMED = 'from=$EPOCHREALTIME; "$@"; code=$?; echo "$from $EPOCHREALTIME" >&3; times >&3; exit $code';

/** Cleared, so without NODE_OPTIONS and NODE_EXTRA_CA_CERTS, which slow Node's own start. */
export const environmentOf = (home) => ({
  HOME: home,
  PATH: [path.dirname(process.execPath), '/usr/bin', '/bin'].join(path.delimiter),
});

/** Runs a command, and gives its output, its wall and CPU time in ms, and its largest process's peak memory in MiB. */
export function measure({ argv, cwd, env, input = '', within = [], outputFile }) {
  if (!TIME || !BASH) throw new SetupError('The benchmark needs bash 5 and GNU time (the package "time").');
  const [program, ...words] = [...within, TIME, '-f', '%M', BASH, '--norc', '-c', TIMED, 'bash', ...argv];
  const stdio = ['pipe', outputFile ? fs.openSync(outputFile, 'w') : 'pipe', 'pipe', 'pipe'];
  const { status, output } = spawnSync(program, words, {
    cwd,
    env,
    input,
    stdio,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  const [, piped, stderr, clocks] = output;
  if (outputFile) fs.closeSync(stdio[1]);
  const stdout = piped ?? fs.readFileSync(outputFile, 'utf8');
  if (status !== 0) throw new Error(`"${argv.join(' ')}" exited with ${status}:\n${stdout}${stderr}`);
  const [wall, , children] = clocks.split('\n');
  const [from, to] = wall.split(' ').map(Number);
  if (!(to > from)) throw new SetupError('The benchmark needs bash 5, for its clock.');
  const seconds = [...children.matchAll(/(\d+)m([\d.]+)s/g)].map(([, minutes, rest]) => minutes * 60 + Number(rest));
  return {
    stdout,
    wall: (to - from) * 1000,
    cpu: (seconds[0] + seconds[1]) * 1000,
    memory: Number(stderr.trim().split('\n').at(-1)) / 1024,
  };
}

function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Each sample against the baseline that ran right before it, since a machine's speed drifts from second to second. */
export const ratioOf = (samples, baselines) => median(samples.map(({ wall }, at) => wall / baselines[at].wall));

export const summarise = (samples) => ({
  wall: median(samples.map(({ wall }) => wall)),
  cpu: median(samples.map(({ cpu }) => cpu)),
  memory: Math.max(...samples.map(({ memory }) => memory)),
});
