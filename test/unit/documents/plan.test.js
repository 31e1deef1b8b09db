import { expect, test } from 'vitest';
import { changePlan } from '../../../src/core/documents/plan/edit';
import { planTemplate, readPlan } from '../../../src/core/documents/plan/plan';
import { scan } from '../../../src/core/markdown/page';
import { lines } from './operations.js';

const read = (text) => readPlan(scan(text)).plan;
const section = (heading, ...body) => lines('', `## ${heading}`, '', ...body);
const PLAN =
  lines('# PLANS.md') +
  section('Goal', 'Ship search.') +
  section('Done when', '- Typos match') +
  section('Scope', '- `src/search/**`', '- The wording, but not the layout') +
  section('Forbidden', '- `db/**`') +
  section('Gates', '- test: `npm test`');
const PATCH = {
  goal: 'Ship search.',
  doneWhen: ['Typos match'],
  allow: ['src/search/**'],
  scopeNotes: ['The wording, but not the layout'],
  forbid: ['db/**'],
  gates: [{ name: 'test', command: 'npm test' }],
};

test('a plan tells paths from prose', () => {
  expect(read(PLAN)).toMatchObject({
    goal: 'Ship search.',
    doneWhen: ['Typos match'],
    scope: { paths: ['src/search/**'], notes: ['The wording, but not the layout'] },
    forbidden: { paths: ['db/**'], notes: [] },
    gates: PATCH.gates,
    other: [],
  });
});

test('filling the template gives the documented form, and doing it again changes nothing', () => {
  expect(changePlan(planTemplate('en'), PATCH, 'en')).toBe(PLAN);
  expect(changePlan(PLAN, PATCH, 'en')).toBe(PLAN);
});

test('replacing one list leaves the rest', () => {
  expect(changePlan(PLAN, { allow: ['lib/**'] }, 'en')).toBe(PLAN.replace('src/search/**', 'lib/**'));
});

test('a Korean plan has no goal until its placeholder is replaced, and gets Korean headings', () => {
  const before = lines('# PLANS.md') + section('목표', '- (여기에 목표를 씁니다.)') + section('유의점', '- 천천히');
  expect(read(before)).toMatchObject({ goal: '', other: [{ heading: '유의점', entries: ['천천히'] }] });
  expect(changePlan(before, { goal: '검색', forbid: ['db/**'] }, 'en')).toBe(
    before.replace('(여기에 목표를 씁니다.)', '검색') + section('금지', '- `db/**`'),
  );
});

test('the front matter names adopted files', () => {
  expect(read(lines('---', 'tickets: docs/TODO.md', '---') + PLAN).adopted).toEqual({
    tickets: { path: 'docs/TODO.md', line: 2 },
  });
});
