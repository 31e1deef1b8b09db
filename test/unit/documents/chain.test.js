import { expect, test } from 'vitest';
import { applySuperseding, forceChange, liveRivals, statusesAfter } from '../../../src/core/documents/decisions/chain';

/** `A B<A C*<B`: B supersedes A, C supersedes B, and only C is active. `?` marks a proposal. */
const STATUSES = { '*': 'active', '?': 'proposed', '': 'superseded' };
function decisionsOf(text) {
  return text.split(' ').map((word) => {
    const [, id, mark, old] = /^(\w)([*?]?)(?:<(\w+))?$/.exec(word);
    return { id, title: id, status: STATUSES[mark], ...(old && { supersedes: [...old] }) };
  });
}
const ids = (decisions) => decisions.map(({ id }) => id).join('');

test.each([
  ['superseding', 'A*', 'B*<A', 'B', 'A'],
  ['superseding one that is superseded already', 'A B*<A', 'C*<A', 'C', 'B'],
  ['superseding the end of a chain that a hand edit left open', 'A* B*<A', 'C*<B', 'C', 'B'],
  ['proposing', 'A*', 'B?<A', '', ''],
  ['confirming one of two proposals', 'A* B?<A C?<A', 'B*<A', 'B', 'A'],
  ['retiring the newest', 'A B<A C*<B', 'C<B', 'B', 'C'],
  ['retiring a proposal', 'A B*<A C?<B', 'C<B', '', ''],
  ['retiring one of two rivals', 'A B*<A C*<A', 'C<A', '', 'C'],
  ['keeping one of two rivals', 'A B*<A C*<A', 'B*<A', '', 'C'],
  ['restoring the oldest', 'A B<A C*<B', 'A*', 'A', 'C'],
  ['restoring the middle', 'A* B<A C<B', 'B*<A', 'B', 'A'],
  ['restoring one of two that a third replaced', 'A B C*<AB', 'A*', 'AB', 'C'],
  ['pointing at another', 'A B* C*<A', 'C*<B', 'A', 'B'],
  ['deleting the newest', 'A B<A C*<B', '-C', 'B', 'C'],
  ['deleting the oldest', 'A B*<A', '-A', '', ''],
])('%s (%s, then %s) brings "%s" into force, and takes "%s" out', (_, start, move, came, left) => {
  const written = decisionsOf(start);
  const before = applySuperseding(written);
  const [moved] = decisionsOf(move.replace('-', ''));
  const now = move.startsWith('-') ? [] : [moved];
  const statuses = statusesAfter(
    before,
    before.find(({ id }) => id === moved.id),
    now[0],
  );
  const others = written
    .filter(({ id }) => id !== moved.id)
    .map((one) => ({ ...one, status: statuses.get(one.id) ?? one.status }));
  const after = applySuperseding([...others, ...now]).sort((a, b) => a.id.localeCompare(b.id));
  const { cameIntoForce, leftForce } = forceChange(before, after);
  expect([ids(cameIntoForce), ids(leftForce), liveRivals(after)]).toEqual([came, left, []]);
});

test.each([
  ['A B*<A C*<A', ['BC']],
  ['A* B<A C*<B', ['AC']],
  ['A B*<A C?<A D*', []],
])('in %s the rivals in force are %j', (text, pairs) => {
  expect(liveRivals(decisionsOf(text)).map(ids)).toEqual(pairs);
});
