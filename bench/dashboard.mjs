// Times the dashboard in a real editor. docs/dashboard.md has the method.
// Usage: npm run bench:dashboard [-- --saves N --opens N]
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { EXTENSION, findDashboard, openTab } from '../test/editor/dashboard/dashboard.mjs';
import { makeScratchFolder, removeScratchFolder } from '../test/support/agents/scratch.js';
import { waitFor } from '../test/support/agents/wait.js';
import { openEditor } from '../test/support/editor/index.js';
import { noteFirstCard, noteNextClick, scrollToDo, watchForText } from './dashboard-probes.mjs';
import { generateSession } from './generate.mjs';

const { values } = parseArgs({
  options: { saves: { type: 'string', default: '60' }, opens: { type: 'string', default: '5' } },
});
const [saves, opens] = [Number(values.saves), Number(values.opens)];
if (!(saves >= 1 && opens >= 1)) throw new Error('--saves and --opens each take a number of at least 1.');
if (!fs.existsSync(path.join(EXTENSION, 'dist/webview.js'))) throw new Error('Run "npm run build" first.');

/** Lets the editor finish starting, so that its own work is not counted as the dashboard's. */
const START_UP_MS = 8000;
const BETWEEN_MS = 500;

const percentile = (times, share) => times.toSorted((a, b) => a - b)[Math.ceil(times.length * share) - 1];
const ms = (time) => `${Math.round(time)} ms`;

async function inEditor(tickets, measure) {
  const folder = makeScratchFolder('bench');
  let editor;
  try {
    const session = generateSession(folder, { tickets });
    editor = await openEditor({ folder, extensionPath: EXTENSION });
    await editor.page.addInitScript(noteFirstCard);
    await editor.page.locator('.statusbar').getByText(`T-${tickets}`).waitFor({ timeout: 120_000 });
    await pause(START_UP_MS);
    return await measure(editor, session);
  } finally {
    await editor?.close();
    removeScratchFolder(folder);
  }
}

const firstCardIn = (tab) => waitFor(() => tab.evaluate('window.firstCardAt'), { describe: () => 'the first card' });

async function timeOpening(editor) {
  const { page } = editor;
  const times = [];
  let tab;
  while (times.length < opens) {
    if (tab) await editor.command('View: Close All Editors');
    await pause(BETWEEN_MS * 2);
    await page.evaluate(noteNextClick);
    tab = await openTab(editor);
    times.push((await firstCardIn(tab)) - (await page.evaluate('window.clickedAt')));
  }
  await pause(BETWEEN_MS * 2);
  const scrolling = await tab.evaluate(scrollToDo);

  await Promise.all([page.waitForEvent('load'), editor.command('Developer: Reload Window')]);
  const drawnAt = await firstCardIn(await findDashboard(page, 'tab'));
  const reload = drawnAt - (await page.evaluate('performance.timeOrigin'));
  return { first: times[0], median: percentile(times, 0.5), reload, ...scrolling };
}

async function timeSaves(editor, session) {
  const tab = await openTab(editor);
  const id = await tab.locator('.card').first().getAttribute('data-record');
  const file = path.join(session, 'TICKETS.md');
  const original = fs.readFileSync(file, 'utf8');
  const times = [];
  while (times.length < saves) {
    const mark = `Save ${times.length}:`;
    await tab.evaluate(watchForText, [id, mark]);
    await pause(BETWEEN_MS);
    const savedAt = Date.now();
    fs.writeFileSync(file, original.replace(`] ${id} `, `] ${id} ${mark} `));
    times.push((await tab.evaluate('window.textDrawn')) - savedAt);
  }
  return times;
}

console.log(`${os.cpus().length} × ${os.cpus()[0].model}, load ${os.loadavg()[0].toFixed(1)}\n`);

const saved = await inEditor(1000, timeSaves);
const spread = `median ${ms(percentile(saved, 0.5))}, p95 ${ms(percentile(saved, 0.95))}`;
console.log(`Save to board, 1,000 tickets, ${saves} saves: ${spread} (target: p95 within 150 ms)\n`);

const [small, large] = [await inEditor(100, timeOpening), await inEditor(10_000, timeOpening)];
const compare = (of) => ({
  '100 tickets': ms(of(small)),
  '10,000 tickets': ms(of(large)),
  ratio: (of(large) / of(small)).toFixed(2),
});
console.table({
  'open, the first time': compare(({ first }) => first),
  [`open, median of ${opens} (target: ratio within 2)`]: compare(({ median }) => median),
  'reload of the whole window': compare(({ reload }) => reload),
  'scrolling, median frame': compare(({ frames }) => percentile(frames, 0.5)),
  'scrolling, p95 frame': compare(({ frames }) => percentile(frames, 0.95)),
});
console.log(
  `Of ${large.frames.length} frames at 10,000 tickets, ${large.gaps} showed a gap. ${large.cards} cards were in the page.`,
);
