import assert from 'node:assert/strict';
import fc from 'fast-check';
import { readDocument } from '../../../src/core/documents/document';
import { changeRecord } from '../../../src/core/documents/editing';
import { changePlan } from '../../../src/core/documents/plan/edit';
import { readPlan } from '../../../src/core/documents/plan/plan';
import { changeDetailBody, readTicketDetail } from '../../../src/core/documents/tickets/detail';
import { changeInlineBody, readInlineBody } from '../../../src/core/documents/tickets/inlineBody';
import { DOCUMENT_TYPES } from '../../../src/core/documents/types';
import { applyEdits } from '../../../src/core/markdown/edits';
import { scan } from '../../../src/core/markdown/page';
import { Refusal } from '../../../src/core/refusal';
import { DIALECT_SAMPLES } from '../../support/dialect-samples.js';
import { lineEnd, typedLine } from './inputs';

const plainLine = fc.constantFrom(
  'Try again',
  '다시 해 본다',
  'Keep the old reader until every file has been moved to the new form',
);
const line = fc.oneof(plainLine, typedLine);
const optional = (value, empty) => fc.oneof({ weight: 4, arbitrary: value }, fc.constant(empty));
const text = optional(line, '');
const prose = optional(
  fc.oneof(
    line,
    fc.tuple(plainLine, plainLine).map((two) => two.join('\n\n')),
  ),
  '',
);
const list = fc.uniqueArray(line, { maxLength: 3 });
const globs = fc.subarray(['src/**', 'docs/a b.md', '*.{js,ts}']);
const oneOf = (fields) => fc.oneof(...Object.entries(fields).map(([key, value]) => fc.record({ [key]: value })));

const PATCHES = {
  tickets: fc.oneof(
    oneOf({ title: line, status: fc.constantFrom('todo', 'doing', 'done'), after: fc.subarray(['K-8', 'K-9']) }),
    fc.record({ status: fc.constantFrom('blocked', 'dropped'), reason: line }),
  ),
  decisions: oneOf({
    title: line,
    status: fc.constantFrom('active', 'proposed', 'superseded'),
    ...{ why: prose, context: prose, impact: prose, paths: globs, pinned: fc.boolean() },
  }),
  failures: oneOf({ title: line, why: text, instead: text, paths: globs, avoid: globs, pinned: fc.boolean() }),
  progress: oneOf({ done: list, next: list, notes: list }),
  references: oneOf({ title: line, source: text, takeaways: list, use: list }),
  evidence: oneOf({ title: line, scope: text, source: globs }),
};

const bodyChange = fc.oneof(
  fc.record({
    field: fc.constantFrom('description', 'body'),
    text: optional(fc.oneof(plainLine, fc.constant('One.\n\n- a point\n- another')), ''),
  }),
  fc.record({ field: fc.constantFrom('criterion', 'note'), text: line }),
  fc.record({ field: fc.constantFrom('criterion', 'note'), text, item: fc.nat() }),
  fc.record({ field: fc.constant('tick'), checked: fc.boolean(), item: fc.nat() }),
);

/** `undefined` if it was refused, which changes nothing. */
function attempt(edit) {
  try {
    return edit();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

const without = (fields, keys) => Object.fromEntries(Object.entries(fields).filter(([key]) => !keys.includes(key)));
const partsOf = ({ description, criteria, notes }) => ({ description, criteria, notes });

function fieldsOf(document, record) {
  const own = without(record, ['line', 'lastLine', ...(record.derived ? ['id'] : [])]);
  return document.type.kind === 'tickets' ? { ...own, ...partsOf(readInlineBody(document.page, record)) } : own;
}

/** The change with its item named as a person would see it, and what the fields must then be. */
function expectation(parts, { item, ...change }) {
  const key = change.field === 'note' ? 'notes' : 'criteria';
  const items = parts[key];
  const textOf = (one) => one.text ?? one;
  if (change.field === 'body' || change.field === 'description')
    return [change, { ...parts, description: change.text }];
  if (item === undefined) {
    const at = key === 'notes' ? items.length : items.findLastIndex(({ subtask }) => !subtask) + 1;
    return [
      change,
      {
        ...parts,
        [key]: items.toSpliced(at, 0, key === 'notes' ? change.text : { text: change.text, checked: false }),
      },
    ];
  }
  if (items.length === 0) return [];
  const was = textOf(items[item % items.length]);
  const at = items.findIndex((one) => textOf(one) === was);
  const changed = change.field === 'tick' ? { checked: change.checked } : { text: change.text };
  const now = change.text === '' ? [] : [key === 'notes' ? change.text : { ...items[at], ...changed }];
  return [
    { ...change, was, number: at + 1 },
    { ...parts, [key]: items.toSpliced(at, 1, ...now) },
  ];
}

function step(before, [choice, edit]) {
  const record = before.records[choice % before.records.length];
  const was = fieldsOf(before, record);
  const [change, parts] = edit.field ? expectation(partsOf(was), edit) : [];
  if (edit.field && !change) return before;
  const edited = attempt(() =>
    change ? changeInlineBody(before, record, change, 'en') : changeRecord(before, record, edit, 'en'),
  );
  if (!edited) return before;

  const after = readDocument(before.type, edited.document.text);
  const changed = after.records.find(({ line: number }) => number === edited.record.line);
  // A reason belongs to its status, and a record that gives no date takes one from its title.
  const follows = edit.status
    ? ['reason']
    : edit.title
      ? ['date', 'seen'].filter((key) => !was[key] || was.title.includes(was[key]))
      : [];
  const named = change ? [] : [...Object.keys(edit), ...follows];
  const where = `${JSON.stringify(change ?? edit)}\n${before.text}\n${after.text}`;
  const others = (document, own) => document.records.filter((one) => one !== own).map((one) => fieldsOf(document, one));
  assert.deepEqual(without(fieldsOf(after, changed), named), without({ ...was, ...parts }, named), where);
  assert.deepEqual(others(after, changed), others(before, record), where);
  return after;
}

const inDialect = ({ kind, text: sample }) =>
  fc.property(
    lineEnd,
    fc.array(fc.tuple(fc.nat(), kind === 'tickets' ? fc.oneof(PATCHES[kind], bodyChange) : PATCHES[kind]), {
      minLength: 1,
      maxLength: 5,
    }),
    (eol, edits) =>
      void edits.reduce(
        step,
        readDocument(
          DOCUMENT_TYPES.find((type) => type.kind === kind),
          sample.replaceAll('\n', eol),
        ),
      ),
  );

const DETAILS = [
  '# Renew\n',
  '---\nid: T-1\n---\n# Renew\n\nAdd it.\n\n## Criteria\n\n- [x] Shows\n  - on phones too\n\n## Steps\n\n- [ ] Draw\n\n## Notes\n\n- Asked\n',
  '# 연장\n\n**완료 기준:**\n* [ ] 보인다\n\n메모: 물어봤다\n',
];

const PLAN =
  '## Goal\n\nShip.\n\n## Done when\n\n- Fast\n  - on phones\n- Right\n\n## Scope\n\n- `src/**`\n  - not the ranking\n- The wording\n';
const planFields = (plan) => {
  const { goal, doneWhen, scope } = readPlan(scan(plan)).plan;
  return { goal, doneWhen, allow: scope.paths, scopeNotes: scope.notes };
};
const mixed = (...present) => fc.uniqueArray(fc.oneof(line, fc.constantFrom(...present)), { maxLength: 4 });

export const ONE_FIELD_PROPERTIES = {
  ...Object.fromEntries(
    DIALECT_SAMPLES.map((sample, at) => [
      `an edit of one field changes no other: ${sample.kind}, ${sample.dialect} (${at})`,
      inDialect(sample),
    ]),
  ),
  "an edit of one field changes no other: a ticket's detail file": fc.property(
    fc.constantFrom(...DETAILS),
    fc.array(bodyChange, { minLength: 1, maxLength: 5 }),
    (start, edits) =>
      void edits.reduce((before, edit) => {
        const [change, parts] = expectation(partsOf(readTicketDetail(scan(before))), edit);
        const after = change && attempt(() => applyEdits(before, changeDetailBody(scan(before), change, 'en')));
        if (after)
          assert.deepEqual(
            partsOf(readTicketDetail(scan(after))),
            parts,
            `${JSON.stringify(change)}\n${before}\n${after}`,
          );
        return after ?? before;
      }, start),
  ),
  'an edit of one field changes no other: the plan': fc.property(
    fc.array(
      oneOf({
        goal: line,
        doneWhen: mixed('Fast', 'on phones', 'Right'),
        allow: globs,
        scopeNotes: mixed('not the ranking', 'The wording'),
      }),
      { minLength: 1, maxLength: 4 },
    ),
    (patches) =>
      void patches.reduce((before, patch) => {
        const after = attempt(() => changePlan(before, patch, 'en'));
        if (after)
          assert.deepEqual(
            planFields(after),
            { ...planFields(before), ...patch },
            `${JSON.stringify(patch)}\n${before}\n${after}`,
          );
        return after ?? before;
      }, PLAN),
  ),
};
