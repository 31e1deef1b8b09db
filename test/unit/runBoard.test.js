import { expect, test } from 'vitest';
import { obstaclesIn } from '../../src/core/run/board';

const ticket = (id, status, more) => ({ id, status, ...more });

test.each([
  ['a parent waits for its open parts', 'todo', {}, ['waits for 1.1', undefined]],
  ['a part that waits for its parent lets it go first', 'todo', { after: ['1'] }, [undefined, 'waits for 1']],
  ['the parts of a dropped ticket are left', 'dropped', {}, ['dropped', 'part of 1, which is dropped']],
  ['a parent in progress holds nothing up', 'doing', {}, ['in progress already', undefined]],
])('%s', (_, status, more, expected) => {
  const tickets = [ticket('1', status), ticket('1.1', 'todo', { parent: '1', ...more })];
  expect(tickets.map(obstaclesIn(tickets))).toEqual(expected);
});
