import { expect, test } from 'vitest';
import { readDocument } from '../../../src/core/documents/document';
import { addRecord, changeRecord } from '../../../src/core/documents/editing';
import { FAILURES } from '../../../src/core/documents/failures';
import { TICKETS } from '../../../src/core/documents/tickets';

// Inputs that the fuzzer has found.

test.each([{ title: '—— w' }, { title: ':— w' }, { title: '||\uFEFFw' }, { why: '*없음w*' }, { why: '(없음w)' }])(
  '%j reads back as typed',
  (fields) => {
    const draft = { id: 'F-001', title: 'w', why: 'w', ...fields };
    expect(addRecord(readDocument(FAILURES, ''), draft, 'en').record).toMatchObject(draft);
  },
);

test('a new title leaves a comment that opens on its line', () => {
  const document = readDocument(TICKETS, '- [ ] T-002 Old <!--\n-->\n');
  const { page } = changeRecord(document, document.records[0], { title: 'New' }, 'en').document;
  expect(page.text).toBe('- [ ] T-002 New <!--\n-->\n');
});

test('a new Status line makes no heading of the text below it', () => {
  const document = readDocument(TICKETS, '## R-001 \n=======\n=======');
  const { record } = changeRecord(document, document.records[0], { status: 'done' }, 'en');
  expect(record).toMatchObject({ status: 'done', line: 1, lastLine: 4 });
});

test('no field is written into a comment that runs on below its record', () => {
  const document = readDocument(FAILURES, '1. Poll\nslow <!--\n**상태**: -->');
  expect(() => changeRecord(document, document.records[0], { why: 'w', avoid: ['w'] }, 'en')).toThrow(
    'inside a comment',
  );
});
