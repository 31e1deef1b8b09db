import { expect, test } from 'vitest';
import { readDocument } from '../../../src/core/documents/document';
import { outcomeOf, STEPS } from '../../../src/core/documents/steps';

test.each([
  ['2026-03-04 14:20 /plan DONE (plan.md (draft))', 'DONE', 'plan.md (draft)', 'finished'],
  ['2026-03-04 /plan 다시 완료', '다시 완료', undefined, 'finished'],
  ['2026-03-04 14:20 /verify PASS all twelve', 'PASS all twelve', undefined, 'finished'],
  ['2026-03-04 14:20 /verify not DONE', 'not DONE', undefined, 'open'],
  ['2026-03-04 14:20 /analyze BLOCK (no owner)', 'BLOCK', 'no owner', 'failed'],
])('the step %j', (line, status, note, outcome) => {
  const [step] = readDocument(STEPS, `## login\n- ${line}\n`).records;
  expect([step.status, step.note, outcomeOf(step.status)]).toEqual([status, note, outcome]);
});
