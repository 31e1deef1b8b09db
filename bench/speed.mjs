// Times hooks and commands on generated stores, beside Node's own start and Backlog.md. See docs/performance.md.
// Usage: npm run bench -- [--headlines [--write]] [--store NAME...] [--only PATTERN] [--rounds N] [--peer-rounds N]
//                         [--no-peer] [--keep]
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { run, runScript, SetupError } from '../scripts/tools/programs.mjs';
import { BACKLOG_VERSION, createBacklog, installBacklog } from './speed/backlog.mjs';
import { ratioOf, summarise } from './speed/measure.mjs';
import { createProject } from './speed/project.mjs';
import { headlineTable, tableOf, writeFigures } from './speed/report.mjs';
import { HEADLINES, STORES } from './speed/stores.mjs';
import { NODE } from './speed/work.mjs';

/** A file is compared by its content for two seconds after a change, and a store is not all that new for long. */
const SETTLE_MS = 2500;

const { values: options } = parseArgs({
  options: {
    store: { type: 'string', multiple: true },
    headlines: { type: 'boolean', default: false },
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

/** Round 0 warms up and is not counted. The baseline is timed right before each piece of work. */
function timePhase(phase, project, backlog) {
  const samples = phase.map((work) => ({ work, own: [], baseline: [], peer: [] }));
  const peerEvery = Math.ceil(rounds / peerRounds);
  for (let round = 0; round <= rounds; round++) {
    for (const { work, own, baseline, peer } of samples) {
      work.prepare?.(project, round);
      baseline.push(project.command((work.against ?? NODE).argv));
      own.push(checked(work.run(project), work.expect, work.name));
      if (backlog && work.peer && round % peerEvery === 0)
        peer.push(checked(work.peer(backlog, project, peer.length), work.peerExpect, `Backlog.md: ${work.name}`));
    }
  }
  project.assertNoFaults();
  return samples.map(({ work, own, baseline, peer }) => ({
    work,
    against: (work.against ?? NODE).name,
    own: summarise(own.slice(1)),
    ratio: ratioOf(own.slice(1), baseline.slice(1)),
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

function chosenWork(storeName) {
  const store = STORES[storeName];
  const isChosen = ({ name }) =>
    new RegExp(options.only).test(name) && (!options.headlines || HEADLINES[storeName]?.includes(name));
  return { store, phases: store.phases.map((phase) => phase.filter(isChosen)) };
}

await runScript(async () => {
  const names = options.store ?? Object.keys(options.headlines ? HEADLINES : STORES);
  const unknown = names.find((name) => !Object.hasOwn(STORES, name));
  if (unknown) throw new SetupError(`No store "${unknown}". Choose from: ${Object.keys(STORES).join(', ')}.`);
  if (!(rounds >= 1 && peerRounds >= 1)) throw new SetupError('The number of rounds must be 1 or more.');
  if (options.write && (!options.headlines || options.store || options.only))
    throw new SetupError(
      '--write replaces all the headline figures. Give it with --headlines, and no --store or --only.',
    );
  const chosen = names.map(chosenWork).filter(({ phases }) => phases.flat().length > 0);
  if (chosen.length === 0) throw new SetupError(`No work matches "${options.only}".`);
  run([process.execPath, 'esbuild.mjs', 'doors'], { advice: 'Run "npm ci" first.' });

  const machine = `${os.availableParallelism()} cores of ${os.cpus()[0].model}, ${os.type()}, load ${os.loadavg()[0].toFixed(1)}`;
  const versions = `Node ${process.versions.node}, Backlog.md ${BACKLOG_VERSION}`;
  const setting = `${machine}; ${versions}; ${rounds} rounds, and up to ${peerRounds} of Backlog.md.\n`;
  console.log(setting);
  const timed = [];
  for (const { store, phases } of chosen) {
    const results = await timeStore(store, phases);
    timed.push({ store, results });
    if (!options.headlines) console.log(tableOf(store, results));
  }
  if (options.headlines) console.log(headlineTable(timed));
  if (options.write) writeFigures(`${headlineTable(timed)}\n${setting}`);
});
