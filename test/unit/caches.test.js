import fs from 'node:fs';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { generateSession } from '../../bench/generate.mjs';
import { createProject } from '../support/cli.js';

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

/** Loads the modules afresh, so that it knows only what is on disk, as a new process would. */
async function startProcess(project) {
  vi.resetModules();
  const [{ findWorkspace }, { requireSession }, { searchableRecords }, { mentionsIn }, steering, { cachedDigest }] =
    await Promise.all([
      import('../../src/store/workspace'),
      import('../../src/store/sessions'),
      import('../../src/store/searchable'),
      import('../../src/store/documents/mentions'),
      import('../../src/store/steering/buildDigest'),
      import('../../src/store/steering/digest'),
    ]);
  const session = requireSession(findWorkspace(project.root), 'catalogue');
  return () =>
    JSON.stringify({
      digest: cachedDigest(session) ?? steering.buildDigest(session),
      records: searchableRecords([session]),
      isMentioned: mentionsIn(session, 'tickets')('T-999', ''),
    });
}

function generatedProject() {
  const project = createProject();
  const folder = generateSession(project.root, { tickets: 150 });
  const cache = project.path('store/.carryover/cache');
  const edit = (name, from, to) => {
    const [subfolder, id] = name.split('/');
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

test('caches spare the reading of detail files, and damaged ones change nothing', async () => {
  const { project, cache } = generatedProject();
  setClock(Date.now() + 60_000);
  const first = (await startProcess(project))();

  const read = await startProcess(project);
  const opened = vi.spyOn(fs, 'readFileSync');
  expect(read()).toBe(first);
  expect(opened.mock.calls.filter(([file]) => /\/(?:tickets|decisions)\//.test(file))).toEqual([]);

  for (const entry of fs.readdirSync(cache, { recursive: true, withFileTypes: true }))
    if (entry.isFile()) fs.truncateSync(`${entry.parentPath}/${entry.name}`, 101);
  expect((await startProcess(project))()).toBe(first);
});
