import { describe, expect, test } from 'vitest';
import { FAILURES } from '../../../src/core/documents/failures';
import { PROGRESS } from '../../../src/core/documents/progress';
import { summariseProgress } from '../../../src/core/documents/progress/summary';
import { REFERENCES } from '../../../src/core/documents/references';
import { lines, operationsOn } from './operations.js';

describe('failed attempts', () => {
  const { read, add, change, move, remove } = operationsOn(FAILURES);
  const STORAGE = lines(
    '',
    '## F-001 Keep it in localStorage',
    '- Seen: 2026-03-04 15:02, 2026-03-06 09:40',
    '- Why: another origin',
    '- Paths: `src/{a,b}/**`',
    '- Avoid: `localStorage.setItem`',
  );
  const POLLING = lines('', '## F-002 Polling', '- Why: too slow');
  const TITLE = FAILURES.template('en');
  const FIELDS = {
    title: 'Keep it in localStorage',
    seen: ['2026-03-04 15:02', '2026-03-06 09:40'],
    why: 'another origin',
    paths: ['src/{a,b}/**'],
    avoid: ['localStorage.setItem'],
  };

  test('are read and written with a bullet per field', () => {
    expect(read(TITLE + STORAGE)).toEqual([{ id: 'F-001', ...FIELDS }]);
    expect(add(add(TITLE, FIELDS), { title: 'Polling', why: 'too slow' })).toBe(TITLE + STORAGE + POLLING);
  });

  test('gain, change and lose fields', () => {
    expect(change(TITLE + POLLING, 'F-002', { why: 'late', instead: 'a watcher' })).toBe(
      TITLE + lines('', '## F-002 Polling', '- Why: late', '- Instead: a watcher'),
    );
    expect(change(TITLE + STORAGE, 'F-001', { avoid: [] })).toBe(TITLE + STORAGE.replace(/- Avoid.*\n/, ''));
  });

  test('keep a reason that looks like a placeholder', () => {
    expect(read(add(TITLE, { title: 'A', why: '(nothing works here)' }))[0].why).toBe('(nothing works here)');
  });

  test('move and go with their blank line', () => {
    expect(move(TITLE + STORAGE + POLLING, 'F-002', 'before', 'F-001')).toBe(TITLE + POLLING + STORAGE);
    expect(remove(TITLE + STORAGE + POLLING, 'F-001')).toBe(TITLE + POLLING);
  });
});

describe('progress', () => {
  const { read, add, change } = operationsOn(PROGRESS);
  const FIRST = lines('# PROGRESS.md', '## 2026-03-04 18:00', '### Done', '- T-001', '', '### Blocked', '- 없음');

  test('has a dated entry with lists, less the placeholders', () => {
    expect(read(FIRST)).toEqual([{ title: '2026-03-04 18:00', date: '2026-03-04 18:00', done: ['T-001'] }]);
  });

  test('adds an entry at the end in the same form', () => {
    expect(add(FIRST, { title: '2026-03-05 09:00', done: ['a', 'b'], next: ['c'] })).toBe(
      FIRST + lines('', '## 2026-03-05 09:00', '### Done', '- a', '- b', '', '### Next', '- c'),
    );
  });

  test('replaces a placeholder', () => {
    expect(change(FIRST, '2026-03-04 18:00', { blocked: ['T-002'] })).toBe(FIRST.replace('없음', 'T-002'));
  });
});

describe('references', () => {
  const { read, add } = operationsOn(REFERENCES);
  const BY_TOPIC = lines(
    '# RESEARCH.md',
    '## Keys',
    '### Rotation',
    '- Source: https://example.com/keys',
    '- Evidence Notes:',
    '  - monthly',
    '  - overlap a day',
    '- Related Decisions:',
    '  - D-001',
  );

  test('may stand under topics, with no id', () => {
    expect(read(BY_TOPIC)).toEqual([
      {
        title: 'Rotation',
        source: 'https://example.com/keys',
        takeaways: ['monthly', 'overlap a day'],
        decisions: ['D-001'],
      },
    ]);
  });

  test("are added with the file's own labels", () => {
    expect(add(BY_TOPIC, { title: 'Clocks', source: 'https://example.com/c', takeaways: ['skew'] })).toBe(
      BY_TOPIC + lines('', '## R-001 Clocks', '- Source: https://example.com/c', '- Evidence Notes: skew'),
    );
  });
});

test('a progress entry gives the earlier of many finished tickets by id, and the next repeats none', () => {
  const tickets = Array.from({ length: 120 }, (_, at) => ({ id: `T-${at + 1}`, title: 'Export', status: 'done' }));
  const { done } = summariseProgress(tickets, [], []);
  expect([done.length, done[1].slice(0, 10), done[2]]).toEqual([52, 'T-51, T-52', 'T-71 Export']);
  expect(summariseProgress(tickets, [], [{ done }]).done).toEqual([]);
});
