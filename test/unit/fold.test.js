import fs from 'node:fs';
import { expect, test } from 'vitest';
import { foldLines } from '../../src/store/cache/fold';
import { appendLine } from '../../src/store/state/lines';
import { findWorkspace } from '../../src/store/workspace';
import { createProject } from '../support/cli.js';

test('a long log is summed from its checkpoint, and one that was started afresh from its start', () => {
  const project = createProject({ 'store/login/PLANS.md': '' });
  const file = project.path('log.jsonl');
  const append = (count, amount) => Array.from({ length: count }, () => appendLine(file, { amount }));
  let parsed = 0;
  const sum = () =>
    foldLines(findWorkspace(project.root), 'sum', file, (lines, before = 0) => {
      parsed += lines.length;
      return lines.reduce((total, { amount }) => total + amount, before);
    });

  expect(sum()).toBe(0);
  append(500, 1);
  expect(sum()).toBe(500);
  append(2, 1);
  parsed = 0;
  expect(sum()).toBe(502);
  expect(parsed).toBe(3);

  append(500, 1);
  expect([sum(), sum()]).toEqual([1002, 1002]);

  fs.rmSync(file);
  expect(sum()).toBe(0);
  append(1100, 2);
  expect(sum()).toBe(2200);
});
