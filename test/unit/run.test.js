import { expect, test } from 'vitest';
import { isPreapproved } from '../../src/agents/copilot/approval';
import { Report } from '../../src/agents/unattended/report';
import { duringCalls } from '../../src/core/run/callTimes';
import { approvalsOf, withParts } from '../../src/core/run/permitted';
import { verdictIn } from '../../src/core/run/prompts';

const PERMITTED = {
  programs: ['carryover'],
  actions: ['ticket done'],
  commands: withParts(['npm run lint && npm test']),
};

test.each([
  ['npm run lint && npm test', true],
  ['npm test 2>&1', true],
  [`npm test && carryover ticket done T-1 --note "a; b" --x 'c $d'`, true],
  ['carryover ticket done T-1 --note="a b"', true],
  ['carryover ticket done-for T-1', false],
  ['npm test -- --watch', false],
  ['npm test; rm -rf src', false],
  ['carryover ticket done T-1 > src/a.js', false],
  ['carryover ticket done "$(rm a)"', false],
  ['carryover ticket done `rm a`', false],
  ['carryover ticket done T-1 & rm a', false],
  ['carryover ticket done T-1\nrm a', false],
  ["carryover ticket done T-1 # '\nrm a\n'", false],
  ['carryover ticket done T-1 "a”; rm a; “b"', false],
  ['carryover ticket done T-1 "it’s #3"', true],
  ['carryover plan set --gate "test=true"', false],
  ['', false],
])('%j is permitted: %s', (line, expected) => {
  const env = { HOME: import.meta.dirname, CARRYOVER_PERMITTED: JSON.stringify(approvalsOf(PERMITTED)) };
  expect(isPreapproved({ tool_name: 'Bash', tool_input: { command: line } }, env)).toBe(expected);
});

test.each([
  ['PASS', 'pass'],
  ['# Review\n\n**Verdict:** Fail\n\nTwo tests PASS.', 'fail'],
  ['FAIL: it does not PASS the second criterion', 'fail'],
  ['My verdict is PASS.', 'pass'],
  ['판정: PASS', 'pass'],
  ['Pass the token on, or the tests fail.', undefined],
  ['', undefined],
])('the verdict in %j is %s', (review, expected) => {
  expect(verdictIn(review)).toBe(expected);
});

test("a time is the agent's during a call, also beside another call, and a refused call ends at the next event", () => {
  const isAgents = duringCalls([
    { at: 1000, kind: 'before', call: 'long' },
    { at: 1100, kind: 'before', call: 'short' },
    { at: 1200, kind: 'after', call: 'short' },
    { at: 2000, kind: 'after', call: 'long' },
    { at: 3000, kind: 'before', call: 'refused' },
    { at: 3500, kind: 'other' },
  ]);
  expect([500, 1500, 2500, 3200, 4000].map(isAgents)).toEqual([false, true, false, true, false]);
});

test("an error that the agent got over is forgotten, and a guard's stop is no refused permission", () => {
  const report = new Report();
  report.take({ kind: 'error', text: '429 rate_limit' });
  expect(report.barrier).toBe('rate-limit');
  report.take({ kind: 'call', id: '1', what: 'npm i x' });
  report.take({ kind: 'refusal', id: '1', why: 'Carryover stopped this call' });
  expect([report.barrier, report.refused]).toEqual([undefined, []]);
});
