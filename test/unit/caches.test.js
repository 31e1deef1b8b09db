import fs from 'node:fs';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { generateSession } from '../../bench/generate.mjs';
import { createProject } from '../support/cli.js';

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

const MODULES = [
  ...['store/workspace', 'store/sessions', 'store/documents/mentions', 'session/reader', 'session/search/records'],
  ...['session/briefing', 'session/guards/buildDigest', 'session/guards/digest', 'session/steering/hashes'],
];

/** Loads the modules afresh, so that it knows only what is on disk, as a new hook would. */
async function startProcess(project) {
  vi.resetModules();
  const store = {};
  for (const name of MODULES) Object.assign(store, await import(/* @vite-ignore */ `../../src/${name}`));
  const session = store.requireSession(store.findWorkspace(project.root), 'catalogue');
  const digestOf = (part) => store.cachedDigest(session, part) ?? store.buildDigest(session, part);
  return () =>
    JSON.stringify({
      digests: ['work', 'rules', 'others'].map(digestOf),
      hashes: store.steeredState(store.readerOf(session)).hashes,
      briefing: store.briefSession(store.readerOf(session), {
        caller: { kind: 'person' },
        command: 'c',
        cwd: project.root,
      }),
      records: store.searchableRecords([store.readerOf(session)]),
      isMentioned: store.mentionsIn(session, 'tickets')('T-999', ''),
    });
}

function generatedProject() {
  const project = createProject();
  const folder = generateSession(project.root, { tickets: 150 });
  generateSession(project.root, { id: 'other', tickets: 10 });
  // One decision's file lies outside the usual folder.
  const moved = fs.readdirSync(`${folder}/decisions`).find((file) => file.startsWith('D-002'));
  fs.mkdirSync(`${folder}/decisions/old`);
  fs.renameSync(`${folder}/decisions/${moved}`, `${folder}/decisions/old/${moved}`);
  const index = fs.readFileSync(`${folder}/DECISIONS.md`, 'utf8');
  fs.writeFileSync(`${folder}/DECISIONS.md`, index.replace('decisions/D-002', 'decisions/old/D-002'));
  const cache = project.path('store/.carryover/cache');
  const edit = (name, from, to) => {
    const [subfolder, id] = /^(.*)\/([DT]-\d+)$/.exec(name)?.slice(1) ?? [];
    const detail = id && fs.readdirSync(`${folder}/${subfolder}`).find((file) => file.startsWith(id));
    const file = `${folder}/${id ? `${subfolder}/${detail}` : name}`;
    const { size, atime, mtime } = fs.statSync(file);
    fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replace(from, to));
    fs.utimesSync(file, atime, mtime);
    expect(fs.statSync(file).size).toBe(size);
  };
  return { project, cache, edit };
}

/** Every file shows this time, whatever is done to it, as within one tick of a coarse file system. */
function freezeTimestamps(at) {
  for (const name of ['statSync', 'lstatSync']) {
    const real = fs[name];
    vi.spyOn(fs, name).mockImplementation((...given) => {
      const stats = real(...given);
      return stats && Object.assign(stats, { mtimeMs: at, ctimeMs: at });
    });
  }
}

const setClock = (now) => vi.useFakeTimers({ toFake: ['Date'], now });

describe.each([
  ['TICKETS.md', 'T-149 ', 'T-749 '],
  ['PLANS.md', 'closing', 'opening'],
  ['tickets/T-150', 'module-0', 'module-1'],
  ['../other/FAILURES.md', 'fetchAll1`', 'fetchAny1`'],
  ['decisions/old/D-002', 'legacyCall2', 'modernCall2'],
  ['DECISIONS.md', 'D-001 ', 'D-701 '],
  ['FAILURES.md', 'fetchAll1`', 'fetchAny1`'],
  ['decisions/D-001', 'legacyCall1', 'modernCall1'],
  ['tickets/T-001', 'items.', 'T-999.'],
])('an edit of %s that keeps its size', (name, from, to) => {
  async function expectSeen({ project, cache, edit }, afterEdit) {
    const running = await startProcess(project);
    const before = running();
    edit(name, from, to);
    afterEdit?.();
    const seen = [(await startProcess(project))(), running()];
    fs.rmSync(cache, { recursive: true });
    const truth = (await startProcess(project))();
    expect(truth).not.toBe(before);
    expect(seen).toEqual([truth, truth]);
  }

  test('and every timestamp is seen, also by a reader that comes much later', async () => {
    const generated = generatedProject();
    const now = Date.now();
    setClock(now);
    freezeTimestamps(now);
    await expectSeen(generated, () => setClock(now + 60_000));
  });

  test('and its modification time is seen in a file that had long been cached', async () => {
    const generated = generatedProject();
    setClock(Date.now() + 60_000);
    await expectSeen(generated);
  });
});

test('caches spare the reading of detail files, but for the ticket in progress', async () => {
  const { project } = generatedProject();
  setClock(Date.now() + 60_000);
  const first = (await startProcess(project))();

  const read = await startProcess(project);
  const opened = vi.spyOn(fs, 'readFileSync');
  expect(read()).toBe(first);
  expect(opened.mock.calls.filter(([file]) => /\/(?:tickets|decisions)\/(?!T-150|old)/.test(file))).toEqual([]);
});

function zeroed(bytes, start, end) {
  bytes.subarray(start, end).fill(0);
  return bytes;
}

test.each([
  ['cut after its start', (bytes) => bytes.subarray(0, 101)],
  ['cut before its end', (bytes) => bytes.subarray(0, -2)],
  ['with a hole near its start', (bytes) => zeroed(bytes, 16, 80)],
  ['with a hole near its end', (bytes) => zeroed(bytes, -400, -380)],
])('a cache %s changes nothing', async (_, damage) => {
  const { project, cache } = generatedProject();
  setClock(Date.now() + 60_000);
  const first = (await startProcess(project))();
  for (const entry of fs.readdirSync(cache, { recursive: true, withFileTypes: true })) {
    const file = `${entry.parentPath}/${entry.name}`;
    if (entry.isFile()) fs.writeFileSync(file, damage(fs.readFileSync(file)));
  }
  expect((await startProcess(project))()).toBe(first);
});

test('detail files that came, went or became links since they were cached are seen', async () => {
  const { project, cache } = generatedProject();
  setClock(Date.now() + 60_000);
  const running = await startProcess(project);
  expect(JSON.parse(running()).isMentioned).toBe(false);

  const folder = project.path('store/catalogue/tickets');
  const [first, second] = fs.readdirSync(folder);
  for (const name of [first, second]) fs.rmSync(`${folder}/${name}`);
  project.write('notes.md', '# Notes\n\nWaits for T-999.\n');
  fs.symlinkSync(project.path('notes.md'), `${folder}/${second}`);
  project.write('store/catalogue/tickets/T-0500-forgotten.md', '# Forgotten\n\nLeft out of the index.\n');

  const seen = [(await startProcess(project))(), running()];
  fs.rmSync(cache, { recursive: true });
  const truth = (await startProcess(project))();
  expect(seen).toEqual([truth, truth]);
  const { records, isMentioned } = JSON.parse(truth);
  const textOf = (id) => records.find((record) => record.id === id).passages[0]?.text.trim();
  expect(['T-001', 'T-002', 'T-0500'].map(textOf)).toEqual([undefined, 'Waits for T-999.', 'Left out of the index.']);
  expect(isMentioned).toBe(true);
});
