import { expect, test } from 'vitest';
import { foldLines } from '../../src/store/cache/fold';
import { STATE } from '../../src/store/state/files';
import { findWorkspace } from '../../src/store/workspace';
import { createProject } from '../support/cli.js';

test('a long log is summed from its checkpoint, and one that was started afresh from its start', () => {
  const project = createProject({ 'store/login/PLANS.md': '' });
  const file = STATE.budget({ workspace: findWorkspace(project.root), id: 'login' });
  const append = (count, amount) => Array.from({ length: count }, () => file.append({ kind: 'action', at: amount }));
  let parsed = 0;
  const sum = () =>
    foldLines(findWorkspace(project.root), 'sum', file, (lines, before = 0) => {
      parsed += lines.length;
      return lines.reduce((total, { at }) => total + at, before);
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

  file.remove();
  expect(sum()).toBe(0);
  append(1100, 2);
  expect(sum()).toBe(2200);
});
