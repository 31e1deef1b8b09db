import fs from 'node:fs';
import { expect, test } from 'vitest';
import { isLookedAt } from '../../../src/session/adopt/places';
import { projectInProcess } from '../../support/inProcess.js';
import * as fixtures from './fixtures.js';

const { SPEC_KIT, KIRO, OPEN_SPEC, text } = fixtures;
const found = async (project) => (await project.act('adopt')).candidates;

test("every tool's plan is found where it keeps it, and nothing else", async () => {
  const project = await projectInProcess({
    ...Object.assign({}, ...Object.values(fixtures).filter((files) => typeof files === 'object')),
    'openspec/changes/archive/2026-01-01-old/tasks.md': '- [x] 1.1 Old\n',
    '.agent/PLANS.md': text('# ExecPlans', 'An ExecPlan is a plan. Each ExecPlan has:', '## Progress', '- [ ] Sample'),
    'docs/plans/essay.md': text('# On looms', '## 1. History', 'Long.', '## 2. Kinds', 'Many.'),
    'packages/deep/specs/001-far/tasks.md': '- [ ] T001 Far\n',
  });
  const rows = (await found(project)).map(({ path, tool, count, importable }) => [
    path,
    tool,
    count,
    importable ?? false,
  ]);
  expect(rows[0][0]).toBe('specs/002-loom');
  expect(rows.sort()).toEqual([
    ['.agent/dye.md', 'ExecPlan', 2, false],
    ['.beads/issues.jsonl', 'Beads', 4, true],
    ['.devtool/features', 'Kanban Markdown', 2, false],
    ['.kiro/specs/heddles', 'Kiro', 3, false],
    ['.planning', 'GSD', 5, false],
    ['.taskmaster/tasks/tasks.json', 'Task Master', 2, true],
    ['backlog/tasks', 'Backlog.md', 3, false],
    ['docs/superpowers/plans/2026-02-03-ratchet.md', 'superpowers', 2, false],
    ['memory-bank/progress.md', 'Cline', 2, false],
    ['openspec/changes/add-shuttle', 'OpenSpec', 4, false],
    ['specs/001-frame', 'spec-kit', 1, false],
    ['specs/002-loom', 'spec-kit', 5, false],
    ['task_plan.md', 'planning-with-files', 2, false],
  ]);
});

test('the active feature comes first, then the one that changed last', async () => {
  const files = { ...SPEC_KIT, ...KIRO, ...OPEN_SPEC };
  const project = await projectInProcess(files);
  const oldestFirst = ['specs/002', '.kiro', 'specs/001', 'openspec'];
  for (const file of Object.keys(files)) {
    const day = new Date(2026, 1, 2 + oldestFirst.findIndex((start) => file.startsWith(start)));
    fs.utimesSync(project.path(file), day, day);
  }
  expect((await found(project)).map(({ name, active }) => [name, active])).toEqual([
    ['002-loom', true],
    ['add-shuttle', undefined],
    ['001-frame', undefined],
    ['heddles', undefined],
  ]);
});

test.each(['not json', '{ "feature_directory": "../.." }', '{ "feature_directory": 7 }'])(
  'a feature.json of %s is passed over',
  async (json) => {
    const project = await projectInProcess({ ...SPEC_KIT, '.specify/feature.json': json });
    expect((await found(project)).map(({ name }) => name).sort()).toEqual(['001-frame', '002-loom']);
  },
);

test('the folder above a plan stands for it, unless it holds several', async () => {
  const files = { ...fixtures.BACKLOG, ...fixtures.CLINE, ...KIRO, ...SPEC_KIT };
  const project = await projectInProcess(files);
  const pathFor = async (path) => (await project.act('adopt', { path, dryRun: true })).path;
  expect(await pathFor('backlog')).toBe('backlog/tasks');
  expect(await pathFor('memory-bank')).toBe('memory-bank/progress.md');
  expect(await pathFor('.kiro')).toBe('.kiro/specs/heddles/tasks.md');
  await expect(pathFor('specs')).rejects.toThrow('several plans: specs/002-loom, specs/001-frame');
});

test('the welcome view watches only the way to those places', () => {
  const watched = ['', 'TICKETS.md', 'specs/003-new', 'specs/003-new/tasks.md', '.beads/issues.jsonl', 'docs/adr/1.md'];
  const others = ['src', 'node_modules', '.git', 'specs/003-new/contracts', 'docs/api/index.md'];
  expect([...watched, ...others].filter(isLookedAt)).toEqual(watched);
});
