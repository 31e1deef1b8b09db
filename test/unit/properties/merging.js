import assert from 'node:assert/strict';
import fc from 'fast-check';
import { readDocument } from '../../../src/core/documents/document';
import { addRecord, changeRecord, moveRecord, newId, removeRecord } from '../../../src/core/documents/editing';
import { TICKETS } from '../../../src/core/documents/tickets';
import { DOCUMENT_TYPES } from '../../../src/core/documents/types';
import { mergeDocument } from '../../../src/core/merge/document';
import { mergeText } from '../../../src/core/merge/text';
import { Refusal } from '../../../src/core/refusal';
import { anyText } from './inputs';

const NAMES = ['ash', 'birch', 'cedar', 'dogwood'];
const forEach = (write) => NAMES.map((name, index) => write(`T-${index + 1}`, name)).join('');

/** The same four tickets in several dialects. */
const BASES = [
  `# Tickets\n\n## Active\n\n${forEach((id, name) => `- [ ] ${id} ${name}\n`)}\n## Done\n\n\n## Dropped\n\n`,
  `## 1단계\r\n${forEach((id, name) => `* [ ] **${id}** ${name}\r\n  * [ ] 확인\r\n`)}`.trimEnd(),
  `# Tickets\n${forEach((id, name) => `\n## ${id}: ${name}\n\n**Status**: To do\n\nWords.\n\n---\n`)}`,
  `## 할 일\n${forEach((id, name) => `\n### ⬜ ${id} ${name}\n- 메모\n`)}`,
  `| ID | Title | Status |\n|---|---|---|\n${forEach((id, name) => `| ${id} | ${name} | todo |\n`)}\nNotes.\n`,
];

const step = fc.record({
  kind: fc.constantFrom('add', 'remove', 'status', 'retitle', 'move'),
  target: fc.constantFrom(...NAMES),
  neighbour: fc.constantFrom(...NAMES),
  status: fc.constantFrom('todo', 'doing', 'done', 'dropped'),
});
const steps = fc.array(step, { maxLength: 5 });

/** A ticket is known by the first word of its title. */
const nameOf = ({ title }) => title.split(' ')[0];
const find = (document, name) => document.records.find((record) => nameOf(record) === name);

function worked(base, side, work) {
  return work.reduce((document, { kind, target, neighbour, status }, index) => {
    const [record, other] = [find(document, target), find(document, neighbour)];
    const id = newId(document, (candidate) => base.records.some((old) => old.id === candidate));
    try {
      if (kind === 'add') return addRecord(document, { id, title: `${side}${index}`, status }, 'en').document;
      if (!record) return document;
      if (kind === 'remove') return removeRecord(document, record);
      if (kind === 'move') return other ? moveRecord(document, record, 'after', other).document : document;
      return changeRecord(document, record, kind === 'status' ? { status } : { title: `${target} ${side}` }, 'en')
        .document;
    } catch (error) {
      if (error instanceof Refusal) return document;
      throw error;
    }
  }, base);
}

function merged(text, ourWork, theirWork) {
  const base = readDocument(TICKETS, text);
  const [ours, theirs] = [worked(base, 'ours', ourWork), worked(base, 'theirs', theirWork)];
  const renumber = { canMove: () => true, isTaken: () => false };
  const result = mergeDocument(TICKETS, { base: text, ours: ours.page.text, theirs: theirs.page.text }, { renumber });
  return { base, ours, theirs, result, document: readDocument(TICKETS, result.text) };
}

const gist = (record) => record && `${record.title}: ${record.status}`;

/** Lines from `text`, some dropped, and some of a side's own put in. */
const rewritten = (text, side, edits) => {
  const lines = text.split('\n');
  edits.forEach(({ at, drop, opener }, index) =>
    lines.splice(at % (lines.length + 1), drop, `${opener}${side}${index}.`),
  );
  return lines.join('\n');
};
const lineEdits = fc.array(
  fc.record({ at: fc.nat(), drop: fc.nat(2), opener: fc.constantFrom('', '- ', '- [ ] ', '## ', '- Why: ') }),
  { maxLength: 4 },
);

export const MERGE_PROPERTIES = {
  'branches that touch different tickets merge cleanly, into just what each did': fc.property(
    fc.constantFrom(...BASES),
    fc.subarray(NAMES),
    steps,
    steps,
    (text, mine, ourSteps, theirSteps) => {
      const only = (work, isMine) =>
        work.filter(({ kind, target }) => kind === 'add' || mine.includes(target) === isMine);
      const { ours, theirs, result, document } = merged(text, only(ourSteps, true), only(theirSteps, false));
      const isOurs = (record) => mine.includes(nameOf(record)) || record.title.startsWith('ours');
      const expected = [...ours.records.filter(isOurs), ...theirs.records.filter((record) => !isOurs(record))];
      assert.deepEqual([result.conflicts, document.problems], [0, []]);
      assert.deepEqual(document.records.map(gist).sort(), expected.map(gist).sort());
    },
  ),
  'a merge loses no ticket and no change to one, even in a conflict': fc.property(
    fc.constantFrom(...BASES),
    steps,
    steps,
    (text, ourWork, theirWork) => {
      const { base, ours, theirs, document } = merged(text, ourWork, theirWork);
      for (const [side, other] of [
        [ours, theirs],
        [theirs, ours],
      ]) {
        for (const record of side.records) {
          const name = nameOf(record);
          const copies = document.records.filter((copy) => nameOf(copy) === name);
          if (find(other, name)) assert.ok(copies.length > 0, `${name} is gone`);
          for (const key of ['title', 'status'])
            if (record[key] !== find(base, name)?.[key])
              assert.ok(
                copies.some((copy) => copy[key] === record[key]),
                `the ${key} of ${name} is lost`,
              );
        }
      }
    },
  ),
  'a merge of any text keeps every line that either side wrote': fc.property(
    fc.constantFrom(undefined, ...DOCUMENT_TYPES.map(({ kind }) => kind)),
    anyText,
    lineEdits,
    lineEdits,
    (kind, base, ourEdits, theirEdits) => {
      const versions = { base, ours: rewritten(base, 'ours', ourEdits), theirs: rewritten(base, 'theirs', theirEdits) };
      const type = DOCUMENT_TYPES.find((candidate) => candidate.kind === kind);
      const { text } = type ? mergeDocument(type, versions) : mergeText(versions, { prose: 'both' });
      for (const [written] of `${versions.ours}\n${versions.theirs}`.matchAll(/(?:ours|theirs)\d\./g))
        assert.ok(text.includes(written), `${written} is lost`);
    },
  ),
};
