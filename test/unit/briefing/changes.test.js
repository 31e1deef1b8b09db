import { expect, test } from 'vitest';
import { changeLines } from '../../../src/core/briefing/changes';

const told = (key, fields, state) =>
  changeLines({ key, type: 'changed', fields }, { tickets: [], decisions: [], failures: [], ...state }).join('\n');
const described = (body) => told('description:T-1', ['body'], { descriptions: new Map([['T-1', body]]) });

test('a long text is told by both its ends, with where to read it', () => {
  expect(described(`Start ${'긴 글 '.repeat(500)} no captcha`)).toMatch(
    /now: Start .* … .* no captcha \(cut: read it with ticket show T-1\)$/,
  );
  expect(described('Short')).toBe("Ticket T-1's description, now: Short");
  expect(described('')).toBe("Ticket T-1's description, now: (none)");
});

test('a secret that the cut would split is masked', () => {
  const edge = (name) => `-----${name} RSA PRIVATE KEY-----`;
  expect(described(`${edge('BEGIN')}\n${'a1B2c3D4 '.repeat(200)}\n${edge('END')}`)).not.toContain('a1B2');
});

test.each([
  [true, 'Failed attempt resolved, so it may be tried again: F-1 Polling'],
  [false, 'Failed attempt, do not retry: F-1 Polling | why: slow'],
])('a failed attempt whose "resolved" becomes %s', (resolved, line) => {
  expect(
    told('failure:F-1', ['resolved'], { failures: [{ id: 'F-1', title: 'Polling', why: 'slow', resolved }] }),
  ).toBe(line);
});
