import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { expect, test } from 'vitest';

const run = (script, ...flags) =>
  execFileSync(process.execPath, [path.resolve(import.meta.dirname, '../..', script), '--built', ...flags], {
    encoding: 'utf8',
  });

test('in the demo a second process passes with the handoff, and repeats the failure without it', () => {
  const [intro, first, second, control] = run('scripts/demo-handoff.mjs').split(/^\d\. /m);
  expect(intro).toContain('scripted');
  expect(first).toMatch(/tries: Every book[^]*test: failed[^]*killed with SIGKILL/);
  expect(first).toMatch(/## Changes\s+- src\/loans\/fees\.js/);
  expect(first).not.toContain('carryover-example-');
  expect(second).toMatch(/avoids: Every book[^]*test: passed/);
  expect(control).toMatch(/finds no handoff[^]*tries: Every book[^]*test: failed/);
});

test('staged context passes the same gate on less, with nothing stale in it', () => {
  const { staged, 'whole repository': whole } = JSON.parse(run('bench/context.mjs', '--json'));
  expect(whole).toMatchObject({ gates: 'test: passed', 'stale or conflicting': 3 });
  expect(staged).toMatchObject({ gates: 'test: passed', 'stale or conflicting': 0, 'files used': 2 });
  expect(staged.bytes).toBeLessThan(whole.bytes);
});
