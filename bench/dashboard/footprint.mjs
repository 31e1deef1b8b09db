import { setTimeout as pause } from 'node:timers/promises';
import { openTab } from '../../test/editor/dashboard/dashboard.mjs';
import { weighSnapshot } from './heap.mjs';
import { inEditor, saverOf } from './stage.mjs';

const IDLE_MS = 30_000;
const SETTLE_MS = 3000;
const WARM_UP = 200;
/** A cache fills once, and a leak grows in every round. */
const ROUNDS = 3;

/** Calls are counted, since the processes are the editor's and never idle, and a sampling profile misses short work. */
async function callsDuring({ host, browser }, work) {
  await pause(SETTLE_MS);
  for (const target of [host, browser]) {
    await target.send('Profiler.enable');
    await target.send('Profiler.startPreciseCoverage', { callCount: true });
    await target.send('Profiler.takePreciseCoverage');
  }
  await work();
  async function callsIn(target, bundle) {
    const { result } = await target.send('Profiler.takePreciseCoverage');
    await target.send('Profiler.stopPreciseCoverage');
    const functions = result.filter(({ url }) => url.endsWith(bundle)).flatMap((script) => script.functions);
    return functions.reduce((sum, { ranges }) => sum + ranges[0].count, 0);
  }
  return { extension: await callsIn(host, 'dist/main.js'), dashboard: await callsIn(browser, 'webview.js') };
}

async function memoryOf({ host, browser }) {
  await pause(SETTLE_MS);
  const mebibytes = (bytes) => `${(bytes / 2 ** 20).toFixed(2)} MiB`;
  const { objects, dataBytes, codeBytes } = weighSnapshot(await host.send('snapshot'));
  await browser.send('HeapProfiler.collectGarbage');
  const { usedSize } = await browser.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await browser.send('Memory.getDOMCounters');
  return {
    "host's objects": objects,
    "host's data": mebibytes(dataBytes),
    "host's code": mebibytes(codeBytes),
    "page's heap": mebibytes(usedSize),
    nodes,
    listeners: jsEventListeners,
  };
}

export function footprint({ updates }) {
  return inEditor(1000, async (stage) => {
    const tab = await openTab(stage.editor);
    const save = await saverOf(tab, stage.session);
    const update = async (count) => {
      for (let done = 0; done < count; done++) await save(0);
    };
    const idle = await callsDuring(stage, () => pause(IDLE_MS));
    // Shows that work would be seen.
    const working = await callsDuring(stage, () => update(10));
    await stage.startAgent(tab);
    const withAgent = await callsDuring(stage, () => pause(IDLE_MS));
    console.log('Calls of our functions, with the board open on 1,000 tickets:');
    console.table({
      [`${IDLE_MS / 1000} s idle (target: none)`]: idle,
      [`${IDLE_MS / 1000} s with an agent running`]: withAgent,
      '10 updates': working,
    });

    await update(WARM_UP);
    const memory = { [`after ${WARM_UP} updates`]: await memoryOf(stage) };
    for (let round = 1; round <= ROUNDS; round++) {
      await update(updates);
      memory[`after ${round * updates} more`] = await memoryOf(stage);
    }
    console.log('Memory after a collection (target: no growth):');
    console.table(memory);
  });
}
