import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { json } from 'node:stream/consumers';
import { setTimeout as pause } from 'node:timers/promises';
import { EXTENSION } from '../../test/editor/dashboard/dashboard.mjs';
import { makeScratchFolder, removeScratchFolder } from '../../test/support/agents/scratch.js';
import { openEditor } from '../../test/support/editor/index.js';
import { generateSession } from '../generate.mjs';
import { watchForText } from './page-probes.mjs';

/** Lets the editor finish starting, so that its own work is not counted as the dashboard's. */
const START_UP_MS = 8000;

export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
export const ms = (time) => `${Math.round(time)} ms`;

/** A copy of the built extension, with the probe as its entry. */
function installProbed(folder) {
  for (const name of ['dist', 'media', 'l10n', 'package.nls.json'])
    fs.cpSync(path.join(EXTENSION, name), path.join(folder, name), { recursive: true });
  fs.rmSync(path.join(folder, 'dist/compiled'), { recursive: true, force: true });
  fs.copyFileSync(path.join(import.meta.dirname, 'host-probe.cjs'), path.join(folder, 'host-probe.cjs'));
  const manifest = JSON.parse(fs.readFileSync(path.join(EXTENSION, 'package.json'), 'utf8'));
  fs.writeFileSync(path.join(folder, 'package.json'), JSON.stringify({ ...manifest, main: 'host-probe.cjs' }));
  const socketPath = path.join(folder, 'probe.sock');
  const send = (method, parameters = {}) =>
    new Promise((resolve, reject) => {
      http
        .get(
          { socketPath, path: `/${method}`, headers: { parameters: JSON.stringify(parameters) }, agent: false },
          (reply) => resolve(json(reply)),
        )
        .on('error', reject);
    });
  return { send };
}

/** `host` and `browser` each take inspector commands. This process stands in for a running agent. */
export async function inEditor(tickets, measure) {
  const scratch = makeScratchFolder('bench');
  const [folder, extensionPath] = ['project', 'extension'].map((name) => path.join(scratch, name));
  let editor;
  try {
    const session = generateSession(folder, { tickets });
    async function startAgent(tab) {
      execFileSync(process.execPath, [path.join(EXTENSION, 'dist/cli.js'), 'hook', 'claude'], {
        env: { HOME: scratch, CARRYOVER_SESSION: path.basename(session) },
        input: JSON.stringify({ hook_event_name: 'SessionStart', source: 'startup', session_id: 'bench', cwd: folder }),
      });
      await tab.locator('.header').getByText('Claude Code').waitFor();
    }
    const host = installProbed(extensionPath);
    editor = await openEditor({ folder, extensionPath });
    const { page } = editor;
    await page.locator('.statusbar').getByText(`T-${tickets}`).waitFor({ timeout: 120_000 });
    await pause(START_UP_MS);
    return await measure({ editor, session, startAgent, host, browser: await page.context().newCDPSession(page) });
  } finally {
    await editor?.close();
    removeScratchFolder(scratch);
  }
}

/** Gives a function that retitles the board's first card in the file, and returns how long the board took to show it. */
export async function saverOf(tab, session) {
  const id = await tab.locator('.card').first().getAttribute('data-record');
  const file = path.join(session, 'TICKETS.md');
  const original = fs.readFileSync(file, 'utf8');
  let saves = 0;
  return async (quietMs) => {
    const mark = `Save ${++saves}:`;
    await tab.evaluate(watchForText, [id, mark]);
    await pause(quietMs);
    const savedAt = Date.now();
    fs.writeFileSync(file, original.replace(`] ${id} `, `] ${id} ${mark} `));
    return (await tab.evaluate('window.textDrawn')) - savedAt;
  };
}

/** The CPU profile of each target while `work` runs. */
export async function profiled(targets, work) {
  for (const target of targets) {
    await target.send('Profiler.enable');
    await target.send('Profiler.start');
  }
  await work();
  return Promise.all(targets.map(async (target) => (await target.send('Profiler.stop')).profile));
}
