import { expect, test } from 'vitest';
import { MAX_LANES, newestFirst, railsOf } from '../../../webview/views/decisions/timeline';
import { repeatsLog } from '../../../webview/views/timeline/merge';

const drawn = (...rows) =>
  railsOf(rows.map(([id, ...supersedes]) => ({ id, supersedes }))).map((rails) =>
    rails.map(({ lane, part }) => `${part} ${lane}`).join(', '),
  );

test('the newest comes first, then the higher id, and the undated last', () => {
  const dates = { 'D-1': '2026-03-05', 'D-9': '2026-03-04 10:00', 'D-10': '2026-03-04 10:00', 'D-11': undefined };
  const decisions = Object.entries(dates).map(([id, date]) => ({ id, date }));
  expect(newestFirst(decisions).map(({ id }) => id)).toEqual(['D-1', 'D-10', 'D-9', 'D-11']);
});

test('a chain stays in one lane, and passes the decisions between', () => {
  expect(drawn(['d', 'b'], ['c'], ['b', 'a'], ['a'])).toEqual(['top 0', 'through 0', 'top 0, bottom 0', 'bottom 0']);
});

test('a link around another takes the outer lane', () => {
  expect(drawn(['d', 'a'], ['c', 'b'], ['b'], ['a'])).toEqual([
    'top 1',
    'top 0, through 1',
    'bottom 0, through 1',
    'bottom 1',
  ]);
});

test('a link to itself or to nothing is not drawn, nor one for which no lane is free', () => {
  expect(drawn(['a', 'a', 'gone'])).toEqual(['']);
  expect(drawn(['f', ...'abcde'], ['e'], ['d'], ['c'], ['b'], ['a'])[0].split(', ')).toHaveLength(MAX_LANES);
});

test("a wrap-up's progress entry repeats its log, until it says something of its own", () => {
  const log = { date: '2026-03-04 14:20', did: ['✓ T-001 Login'], discovered: [], next: ['Rotate tokens'] };
  const twin = { date: log.date, done: ['T-001 Login'], inProgress: ['T-002 Logout'], next: ['Rotate tokens'] };
  const entries = [twin, { ...twin, notes: ['Ask first'] }, { ...twin, date: '2026-03-04 14:21' }, { date: log.date }];
  expect(entries.map((entry) => repeatsLog(entry, log))).toEqual([true, false, false, false]);
});
