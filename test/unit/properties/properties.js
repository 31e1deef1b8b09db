import assert from 'node:assert/strict';
import fc from 'fast-check';
import { composeBriefing } from '../../../src/core/briefing/briefing';
import { DECISIONS } from '../../../src/core/documents/decisions';
import { decisionDetailText, readDecisionDetail } from '../../../src/core/documents/decisions/detail';
import { readDocument } from '../../../src/core/documents/document';
import { addRecord, changeRecord, newId } from '../../../src/core/documents/editing';
import { FAILURES } from '../../../src/core/documents/failures';
import { readPlan } from '../../../src/core/documents/plan/plan';
import { TICKETS } from '../../../src/core/documents/tickets';
import { readTicketDetail } from '../../../src/core/documents/tickets/detail';
import { DOCUMENT_TYPES } from '../../../src/core/documents/types';
import { scan } from '../../../src/core/markdown/page';
import { Refusal } from '../../../src/core/refusal';
import { maskSecrets } from '../../../src/core/secrets';
import { decode, encode } from '../../../src/store/files/encoding';
import { anyText, lineEnd, typedLine } from './inputs';
import { MERGE_PROPERTIES } from './merging';

/** Everything that takes a file's text. */
export const READERS = {
  ...Object.fromEntries(DOCUMENT_TYPES.map((type) => [type.kind, (text) => readDocument(type, text)])),
  plan: (text) => readPlan(scan(text)),
  'ticket detail': (text) => readTicketDetail(scan(text)),
  'decision detail': (text) => readDecisionDetail(scan(text)),
  maskSecrets,
};

const language = fc.constantFrom('en', 'ko');
const status = fc.constantFrom('todo', 'doing', 'blocked', 'done', 'dropped');
const DRAFTS = {
  tickets: fc.oneof(
    fc.record({ title: typedLine, status }),
    fc.record({ title: typedLine, status: fc.constantFrom('blocked', 'dropped'), reason: typedLine }),
  ),
  decisions: fc.record({ title: typedLine, status: fc.constantFrom('active', 'proposed', 'superseded') }),
  failures: fc.record({ title: typedLine, why: typedLine, avoid: fc.array(typedLine, { minLength: 1, maxLength: 2 }) }),
};

const readsBack = (type) =>
  fc.property(fc.array(DRAFTS[type.kind], { maxLength: 4 }), language, lineEnd, (drafts, tongue, eol) => {
    let document = readDocument(type, type.template(tongue).replaceAll('\n', eol));
    const written = drafts.map((draft) => {
      const record = { ...draft, id: newId(document) };
      document = addRecord(document, record, tongue).document;
      return record;
    });
    const { records, problems } = readDocument(type, document.page.text);
    assert.deepEqual([records.length, problems], [written.length, []]);
    for (const record of written) {
      const read = records.find(({ id }) => id === record.id);
      assert.deepEqual(read, { ...read, ...record });
    }
  });

/** The lines that are not the record's, less blank ones. */
const linesOutside = ({ page }, { line, lastLine }) =>
  page.lines
    .filter(({ index, kind }) => (index + 1 < line || index >= lastLine) && kind !== 'blank')
    .map(({ text }) => text);

const editsOnlyItsRecord = (type, patches) =>
  fc.property(anyText, fc.nat(), patches, (text, choice, patch) => {
    const before = readDocument(type, text);
    fc.pre(before.records.length > 0);
    const record = before.records[choice % before.records.length];
    let after;
    try {
      after = changeRecord(before, record, patch, 'en');
    } catch (error) {
      fc.pre(!(error instanceof Refusal));
      throw error;
    }
    assert.deepEqual(linesOutside(after.document, after.record), linesOutside(before, record));
  });

const sessionState = fc.tuple(anyText, fc.integer({ min: 1, max: 40 }), typedLine).map(([text, copies, name]) => {
  const long = `${text}\n`.repeat(copies);
  const documents = Object.fromEntries(DOCUMENT_TYPES.map((type) => [type.kind, readDocument(type, long).records]));
  const [ticket] = documents.tickets;
  return {
    ...documents,
    session: name.repeat(copies),
    folder: name.repeat(copies),
    command: name.repeat(copies),
    plan: readPlan(scan(`## Goal\n${name.repeat(copies)}\n${long}`)).plan,
    current: ticket && { ticket, paths: ['src/a.ts'] },
    unreadable: copies % 2 ? [] : DOCUMENT_TYPES.map(({ kind }) => kind),
  };
});

/** Run briefly and with a fixed seed by the tests, and at length by `npm run fuzz`. */
export const PROPERTIES = {
  'any text parses, into records and problems that lie within it': fc.property(anyText, (text) => {
    for (const read of Object.values(READERS)) {
      const { records = [], problems = [] } = read(text);
      const count = text.split(/\r\n|\r|\n/).length;
      for (const { line, lastLine = line } of [...records, ...problems])
        assert.ok(line >= 1 && line <= lastLine && lastLine <= count, `lines ${line} to ${lastLine} of ${count}`);
    }
  }),
  'any bytes are written back the same, or named as a fault': fc.property(
    fc.constantFrom('', 'efbbbf', 'fffe', 'feff', '2300', '0023'),
    fc.uint8Array(),
    (start, rest) => {
      const bytes = Buffer.concat([Buffer.from(start, 'hex'), rest]);
      const decoded = decode(bytes);
      assert.ok(decoded.fault ?? encode(decoded.text, decoded).equals(bytes));
    },
  ),
  'a ticket reads back as written': readsBack(TICKETS),
  'a decision reads back as written': readsBack(DECISIONS),
  'a failed attempt reads back as written': readsBack(FAILURES),
  "a decision's detail file reads back as written": fc.property(
    fc.record({ by: typedLine, why: typedLine, avoid: fc.array(typedLine, { minLength: 1, maxLength: 2 }) }),
    typedLine,
    language,
    (fields, title, tongue) =>
      assert.deepEqual(readDecisionDetail(scan(decisionDetailText('D-001', title, fields, tongue))), { ...fields }),
  ),
  'a change to a ticket touches no line outside it': editsOnlyItsRecord(
    TICKETS,
    fc.oneof(fc.record({ status }), fc.record({ title: typedLine })),
  ),
  'a change to a failed attempt touches no line outside it': editsOnlyItsRecord(FAILURES, DRAFTS.failures),
  'the briefing never exceeds its budget': fc.property(
    sessionState,
    fc.oneof(fc.constant(1500), fc.integer({ min: 1500, max: 9500 })),
    (state, budget) => {
      const { text } = composeBriefing(state, budget);
      assert.ok(Buffer.byteLength(text) <= budget, `${Buffer.byteLength(text)} bytes of ${budget}`);
      assert.equal(text.split('</briefing>').length, 2);
    },
  ),
  ...MERGE_PROPERTIES,
};
