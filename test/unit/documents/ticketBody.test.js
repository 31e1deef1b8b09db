import { describe, expect, test } from 'vitest';
import { TICKETS } from '../../../src/core/documents/tickets';
import { changeDetailBody, readTicketDetail } from '../../../src/core/documents/tickets/detail';
import { changeInlineBody } from '../../../src/core/documents/tickets/inlineBody';
import { applyEdits } from '../../../src/core/markdown/edits';
import { scan } from '../../../src/core/markdown/page';
import { lines, operationsOn } from './operations.js';

const inDetail = (text, change) => applyEdits(text, changeDetailBody(scan(text), change, 'en'));
function inList(text, change) {
  const document = operationsOn(TICKETS).open(text);
  return changeInlineBody(document, document.records[0], change, 'en').document.text;
}

describe('in a detail file', () => {
  const DETAIL = lines(
    ...['# Renew', '', 'Add the button.', '', '## Criteria', '', '- [x] It shows', '- [ ] It hides', ''],
    ...[
      '## Steps',
      '',
      '- [ ] Draw it',
      '',
      '## Notes',
      '',
      '- Asked the desk',
      '',
      '## Background',
      '',
      'Members call.',
    ],
  );

  test('the fields are read apart, and the body whole', () => {
    expect(readTicketDetail(scan(DETAIL))).toMatchObject({
      body: DETAIL.slice('# Renew\n\n'.length).trimEnd(),
      description: 'Add the button.\n\n## Background\n\nMembers call.',
      criteria: [
        { text: 'It shows', checked: true },
        { text: 'It hides', checked: false },
        { text: 'Draw it', checked: false, subtask: true },
      ],
      notes: ['Asked the desk'],
    });
  });

  test.each([
    [{ field: 'description', text: 'Add a link.\n\n## Background\n\nMembers call.' }, 'the button', 'a link'],
    [{ field: 'description', text: 'Add the button.\n\n## Background\n\nMembers write.' }, 'call', 'write'],
    [{ field: 'body', text: 'Add the button.' }, '\n## Background\n\nMembers call.\n', ''],
    [{ field: 'criterion', text: 'It counts' }, 'It hides\n', 'It hides\n- [ ] It counts\n'],
    [{ field: 'criterion', was: 'It shows', text: 'It is seen' }, 'It shows', 'It is seen'],
    [{ field: 'criterion', was: 'It shows', text: '' }, '- [x] It shows\n', ''],
    [{ field: 'note', text: 'They agree' }, 'desk\n', 'desk\n- They agree\n'],
    [{ field: 'note', was: 'Asked the desk', text: 'Asked twice' }, 'the desk', 'twice'],
    [{ field: 'tick', number: 1, was: 'It hides', checked: true }, '[ ] It hides', '[x] It hides'],
  ])('%j changes nothing else', (change, from, to) => {
    expect(inDetail(DETAIL, change)).toBe(DETAIL.replace(from, to));
  });

  test('a body that brings criteria replaces those, and keeps sub-tasks and notes', () => {
    const after = readTicketDetail(scan(inDetail(DETAIL, { field: 'body', text: 'New.\n\n- [ ] It works' })));
    expect([after.description, after.criteria.map(({ text }) => text), after.notes]).toEqual([
      'New.',
      ['It works', 'Draw it'],
      ['Asked the desk'],
    ]);
  });

  test('criteria without boxes outlast a new body', () => {
    const text = lines('# A', '', 'Old.', '', '## Acceptance criteria', '', '- It shows');
    expect(inDetail(text, { field: 'body', text: 'New.' })).toBe(text.replace('Old', 'New'));
  });

  test('each field gets its place in a file that has only a title', () => {
    const changes = [
      { field: 'criterion', text: 'It shows' },
      { field: 'note', text: 'Asked' },
      { field: 'description', text: 'Why.' },
    ];
    expect(changes.reduce(inDetail, '# A\n')).toBe(
      lines('# A', '', 'Why.', '', '## Criteria', '', '- [ ] It shows', '', '## Notes', '', '- Asked'),
    );
  });

  test('only a change to the same field refuses an edit', () => {
    const edit = { field: 'description', was: readTicketDetail(scan(DETAIL)).description, text: 'Mine.' };
    expect(inDetail(DETAIL.replace('[ ] It hides', '[x] It hides'), edit)).toContain(
      'Mine.\n\n## Criteria\n\n- [x] It shows\n- [x]',
    );
    expect(() => inDetail(DETAIL.replace('button', 'link'), edit)).toThrow('It is now: Add the link.');
    expect(() => inDetail(DETAIL, { field: 'criterion', was: 'Gone', text: 'A' })).toThrow('no criterion that reads');
  });

  test('text that would hide the criteria is refused', () => {
    expect(() => inDetail(`${DETAIL}\n## Notes\n\n<!-- a -->\n`, { field: 'description', text: '<!-- open' })).toThrow(
      'would hide',
    );
  });
});

test('a new description keeps a dependency that the old one named', () => {
  const text = lines('### T-1 A', '', '### T-2 B', 'Old (depends: T-1).');
  const document = operationsOn(TICKETS).open(text);
  const { record } = changeInlineBody(document, document.records[1], { field: 'description', text: 'New.' }, 'en');
  expect(record.after).toEqual(['T-1']);
});

describe('below its line in a list', () => {
  const LIST = lines('- [ ] Paint the shed', '  - [x] Sand it', '  - [ ] Prime it', '- [ ] Rest');

  test('a body keeps the sub-tasks, and goes again without a trace', () => {
    const described = inList(LIST, { field: 'body', text: 'Use the green.' });
    expect(described).toBe(LIST.replace('shed\n', 'shed\n\n  Use the green.\n'));
    expect(inList(described, { field: 'body', text: '' })).toBe(LIST);
  });

  test('criteria and notes are added as bullets', () => {
    expect(inList(inList(LIST, { field: 'note', text: 'Rain' }), { field: 'criterion', text: 'Dry' })).toBe(
      LIST.replace('Prime it\n', 'Prime it\n  - [ ] Dry\n  - Note: Rain\n'),
    );
  });
});
