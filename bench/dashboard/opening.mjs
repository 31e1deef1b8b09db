import { setTimeout as pause } from 'node:timers/promises';
import { openTab } from '../../test/editor/dashboard/dashboard.mjs';
import { waitFor } from '../../test/support/agents/wait.js';
import { noteFirstCard, noteNextClick, scrollToDo } from './page-probes.mjs';
import { inEditor, ms, percentile } from './stage.mjs';

const BETWEEN_MS = 1000;
const RELOADS = 3;

const firstCardIn = (page) => waitFor(() => page.evaluate('window.firstCardAt'), { describe: () => 'the first card' });

async function measure({ editor, host }, opens) {
  const { page } = editor;
  const times = [];
  let tab;
  while (times.length < opens) {
    if (tab) await editor.command('View: Close All Editors');
    await pause(BETWEEN_MS);
    await page.evaluate(noteFirstCard);
    await page.evaluate(noteNextClick);
    tab = await openTab(editor);
    times.push((await firstCardIn(page)) - (await page.evaluate('window.clickedAt')));
  }
  await pause(BETWEEN_MS);
  const scrolling = await tab.evaluate(scrollToDo);

  const [reloads, activations] = [[], [await host.send('activation')]];
  await page.addInitScript(noteFirstCard);
  while (reloads.length < RELOADS) {
    await Promise.all([page.waitForEvent('load'), editor.command('Developer: Reload Window')]);
    const drawnAt = await firstCardIn(page);
    reloads.push(drawnAt - (await page.evaluate('performance.timeOrigin')));
    activations.push(await host.send('activation'));
  }
  return { times, reloads, activations, loadings: activations.map(({ loading }) => loading), ...scrolling };
}

export async function opening({ opens }) {
  const small = await inEditor(100, (stage) => measure(stage, opens));
  const large = await inEditor(10_000, (stage) => measure(stage, opens));
  const compare = (of, share = 0.5) => {
    const [few, many] = [small, large].map((run) => percentile(of(run), share));
    return { '100 tickets': ms(few), '10,000 tickets': ms(many), ratio: (many / few).toFixed(2) };
  };
  console.table({
    'open, the first time': compare(({ times }) => times.slice(0, 1)),
    [`open, median of ${opens} (target: ratio within 2)`]: compare(({ times }) => times),
    'reload of the whole window': compare(({ reloads }) => reloads),
    'scrolling, median frame': compare(({ frames }) => frames),
    'scrolling, p95 frame': compare(({ frames }) => frames, 0.95),
    'activation, the slowest (target: within 50 ms)': compare(
      ({ activations }) => activations.map(({ time }) => time),
      1,
    ),
    'loading the rest, the first time': compare(({ loadings: [first] }) => [first.time]),
    'its CPU time': compare(({ loadings: [first] }) => [first.cpu]),
    'loading the rest, later': compare(({ loadings: [, ...rest] }) => rest.map(({ time }) => time)),
    'their CPU time': compare(({ loadings: [, ...rest] }) => rest.map(({ cpu }) => cpu)),
  });
  const reads = Math.max(
    ...[small, large].flatMap((run) => [...run.activations, ...run.loadings]).map((each) => each.reads),
  );
  console.log(`Paths of the project read while activating and loading: ${reads} (target: none)`);
  const { frames, gaps, cards } = large;
  console.log(`Of ${frames.length} frames at 10,000 tickets, ${gaps} showed a gap. ${cards} cards were in the page.`);
}
