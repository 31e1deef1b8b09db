import { setTimeout as pause } from 'node:timers/promises';
import { openTab } from '../../test/editor/dashboard/dashboard.mjs';
import { inEditor, saverOf } from './stage.mjs';

const IDLE_MS = 30_000;
const SETTLE_MS = 3000;
/** Until the compiler has settled, the heap grows by compiled code. */
const WARM_UP = 200;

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
  return { extension: await callsIn(host, 'extension-main.js'), dashboard: await callsIn(browser, 'webview.js') };
}

async function memoryOf({ host, browser }) {
  await pause(SETTLE_MS);
  async function heapOf(target) {
    await target.send('HeapProfiler.collectGarbage');
    return `${((await target.send('Runtime.getHeapUsage')).usedSize / 2 ** 20).toFixed(1)} MiB`;
  }
  const heaps = { "extension host's heap": await heapOf(host), "page's heap": await heapOf(browser) };
  const { nodes, jsEventListeners } = await browser.send('Memory.getDOMCounters');
  return { ...heaps, nodes, listeners: jsEventListeners };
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
    const half = Math.ceil(updates / 2);
    for (const total of [half, 2 * half]) {
      await update(half);
      memory[`after ${total} more`] = await memoryOf(stage);
    }
    console.log('Memory after a collection (target: no growth):');
    console.table(memory);
  });
}
