import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readDocument } from '../../src/core/documents/document';
import { addRecord, newId } from '../../src/core/documents/editing';
import { TICKETS } from '../../src/core/documents/tickets';
import { abridgeTickets } from '../../src/core/documents/tickets/abridged';
import { fileOf, mostly, partsFor, textOf } from '../support/indexes.js';

const linked = (number, mark = ' ') => `- [${mark}] T-${number} Title\n  - tickets/T-${number}.md\n`;

function addWhole(text, draft) {
  const before = readDocument(TICKETS, text);
  const { document, record } = addRecord(before, { ...draft, id: newId(before) }, 'en');
  return { text: document.text, record };
}

const addAbridged = ({ document, omittedIds, restore }, draft) =>
  restore(addRecord(document, { ...draft, id: newId(document, undefined, omittedIds) }, 'en'));

test('a ticket is added to a long list after reading only the last of each section', () => {
  const listOf = (added) =>
    `# T\n\n## Active\n\n${linked(1)}${linked(9)}${linked(3)}${added}\n## Done\n\n${linked(4, 'x')}${linked(5, 'x')}`;
  const abridged = abridgeTickets(listOf(''));
  expect(abridged.document.records.map(({ id }) => id)).toEqual(['T-3', 'T-5']);
  expect(addAbridged(abridged, { title: 'New', status: 'todo' })).toEqual({
    text: listOf('- [ ] T-10 New\n'),
    record: { id: 'T-10', title: 'New', status: 'todo', line: 11, lastLine: 11 },
  });
});

test('adding to an abridged list gives what adding to the whole list gives', () => {
  const plain = fc
    .tuple(fc.integer({ min: 1, max: 2000 }), fc.constantFrom('', '00'), fc.constantFrom(...' x'))
    .map(([number, zeros, mark]) => linked(zeros + number, mark).trimEnd());
  const draft = fc.record({
    title: fc.constantFrom('New', '새 티켓', 'Odd (Done)'),
    status: fc.constantFrom('todo', 'doing', 'blocked', 'done', 'dropped'),
    after: fc.constantFrom(undefined, ['T-1']),
    detail: fc.constantFrom(undefined, 'tickets/new.md'),
  });
  const outcomeOf = (add) => {
    try {
      return add();
    } catch (error) {
      return error.message;
    }
  };
  let shortCuts = 0;
  fc.assert(
    fc.property(fileOf(mostly(plain, partsFor(TICKETS), 1)), draft, (file, given) => {
      const text = textOf(file);
      const abridged = abridgeTickets(text);
      if (!abridged) return;
      shortCuts++;
      expect(outcomeOf(() => addAbridged(abridged, given))).toEqual(outcomeOf(() => addWhole(text, given)));
    }),
    { seed: 1, numRuns: 800 },
  );
  expect(shortCuts).toBeGreaterThan(100);
});
