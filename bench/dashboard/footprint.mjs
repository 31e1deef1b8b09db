import { setTimeout as pause } from 'node:timers/promises';
import { openTab } from '../../test/editor/dashboard/dashboard.mjs';
import { inEditor, profiled, saverOf } from './stage.mjs';

const IDLE_MS = 30_000;
const SETTLE_MS = 3000;
/** Until the compiler has settled, the heap grows by compiled code. */
const WARM_UP = 200;

/** The time in which a bundle's code was on the stack. The process is the editor's, and is never wholly idle. */
function busyMs({ nodes, samples, timeDeltas }, bundle) {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const ours = new Set(nodes.filter(({ callFrame }) => callFrame.url.endsWith(bundle)).map(({ id }) => id));
  for (const id of ours) for (const child of byId.get(id).children ?? []) ours.add(child);
  return samples.reduce((sum, id, index) => sum + (ours.has(id) ? timeDeltas[index] / 1000 : 0), 0);
}

async function cpuDuring({ host, browser }, work) {
  await pause(SETTLE_MS);
  const [inHost, inPage] = await profiled([host, browser], work);
  const [extension, dashboard] = [busyMs(inHost, 'dist/extension-main.js'), busyMs(inPage, 'dist/webview.js')];
  return { extension: `${extension.toFixed(1)} ms`, dashboard: `${dashboard.toFixed(1)} ms` };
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
    const idle = await cpuDuring(stage, () => pause(IDLE_MS));
    // Shows that the profile would see work.
    const working = await cpuDuring(stage, () => update(10));
    await stage.startAgent(tab);
    const withAgent = await cpuDuring(stage, () => pause(IDLE_MS));
    console.log('CPU time, with the board open on 1,000 tickets:');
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
