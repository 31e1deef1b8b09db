// Times hooks and commands on generated stores, beside Node's own start and Backlog.md. See docs/performance.md.
// Usage: npm run bench -- [--store NAME...] [--only PATTERN] [--rounds N] [--peer-rounds N] [--no-peer] [--keep] [--write]
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { run, runScript, SetupError } from '../scripts/tools/programs.mjs';
import { BACKLOG_VERSION, createBacklog, installBacklog } from './speed/backlog.mjs';
import { summarise } from './speed/measure.mjs';
import { createProject } from './speed/project.mjs';
import { tableOf, writeFigures } from './speed/report.mjs';
import { PHASES } from './speed/work.mjs';

const AT_1000 = { quiet: 1.5, briefing: 2.5, command: 6, memory: 70 };
const AT_10000 = { quiet: 2, briefing: 5, command: 20, memory: 150 };

const STORES = {
  100: { title: '100 tickets', tickets: 100, withPeer: true },
  1000: { title: '1,000 tickets', tickets: 1000, withPeer: true, limits: AT_1000 },
  10000: { title: '10,000 tickets', tickets: 10_000, withPeer: true, limits: AT_10000 },
  sessions: {
    title: '200 sessions: 1,000 tickets, and 100 in each other',
    tickets: 1000,
    sessions: 200,
    limits: AT_1000,
  },
  core: {
    title: '1,000 tickets, with no gate, budget, evidence, log or memory',
    tickets: 1000,
    features: false,
    limits: AT_1000,
  },
  month: { title: '1,000 tickets and a month of journal', tickets: 1000, days: 30, limits: AT_1000 },
};

/** A file is compared by its content for two seconds after a change, and a store is not all that new for long. */
const SETTLE_MS = 2500;

const { values: options } = parseArgs({
  options: {
    store: { type: 'string', multiple: true, default: Object.keys(STORES) },
    only: { type: 'string', default: '' },
    rounds: { type: 'string', default: '15' },
    'peer-rounds': { type: 'string', default: '5' },
    'no-peer': { type: 'boolean', default: false },
    write: { type: 'boolean', default: false },
    keep: { type: 'boolean', default: false },
  },
});
const [rounds, peerRounds] = [options.rounds, options['peer-rounds']].map(Number);

function checked(sample, expected, name) {
  if (!expected.test(sample.stdout))
    throw new Error(`"${name}" gave other than ${expected}:\n${sample.stdout.slice(0, 1000)}`);
  return sample;
}

/** Round 0 warms up and is not counted. Node's own start is timed right before each piece of work. */
function timePhase(phase, project, backlog) {
  const samples = phase.map((work) => ({ work, own: [], baseline: [], peer: [] }));
  const peerEvery = Math.ceil(rounds / peerRounds);
  for (let round = 0; round <= rounds; round++) {
    for (const { work, own, baseline, peer } of samples) {
      work.prepare?.(project, round);
      baseline.push(project.command(['node', '-e', '0']));
      own.push(checked(work.run(project), work.expect, work.name));
      if (backlog && work.peer && round % peerEvery === 0)
        peer.push(checked(work.peer(backlog, project, peer.length), work.peerExpect, `Backlog.md: ${work.name}`));
    }
  }
  project.assertNoFaults();
  return samples.map(({ work, own, baseline, peer }) => ({
    work,
    own: summarise(own.slice(1)),
    baseline: summarise(baseline.slice(1)),
    peer: peer.length > 1 ? summarise(peer.slice(1)) : undefined,
  }));
}

async function timeStore(store, phases) {
  const folder = fs.mkdtempSync(path.join(fs.realpathSync(os.tmpdir()), 'carryover-bench-'));
  try {
    const project = createProject(path.join(folder, 'carryover'), store);
    const needsPeer = store.withPeer && !options['no-peer'] && phases.flat().some(({ peer }) => peer);
    if (needsPeer) installBacklog();
    const backlog = needsPeer ? createBacklog(path.join(folder, 'backlog'), store.tickets) : undefined;
    await sleep(SETTLE_MS);
    return phases.flatMap((phase) => timePhase(phase, project, backlog));
  } finally {
    if (options.keep) console.error(`Kept ${folder}`);
    else fs.rmSync(folder, { recursive: true, force: true });
  }
}

await runScript(async () => {
  const unknown = options.store.find((name) => !Object.hasOwn(STORES, name));
  if (unknown) throw new SetupError(`No store "${unknown}". Choose from: ${Object.keys(STORES).join(', ')}.`);
  if (!(rounds >= 1 && peerRounds >= 1)) throw new SetupError('The number of rounds must be 1 or more.');
  const phases = PHASES.map((phase) => phase.filter(({ name }) => new RegExp(options.only).test(name)));
  if (phases.flat().length === 0) throw new SetupError(`No work matches "${options.only}".`);
  run([process.execPath, 'esbuild.mjs', 'cli', 'hook'], { advice: 'Run "npm ci" first.' });

  const machine = `${os.availableParallelism()} cores of ${os.cpus()[0].model}, ${os.type()}, load ${os.loadavg()[0].toFixed(1)}`;
  const versions = `Node ${process.versions.node}, Backlog.md ${BACKLOG_VERSION}`;
  const parts = [`${machine}; ${versions}; ${rounds} rounds, and up to ${peerRounds} of Backlog.md.\n`];
  console.log(parts[0]);
  for (const store of options.store.map((name) => STORES[name])) {
    parts.push(tableOf(store, await timeStore(store, phases)));
    console.log(parts.at(-1));
  }
  if (options.write) writeFigures(parts.join('\n'));
});
