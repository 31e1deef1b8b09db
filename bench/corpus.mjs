// Usage: npm run bench:corpus -- DIR
// DIR holds labels.json and the files that it names. The method is in docs/adopting.md.
import fs from 'node:fs';
import path from 'node:path';
import { core } from './corpus/core.mjs';
import { readInput } from './corpus/inputs.mjs';
import { statusFaults } from './corpus/statusChanges.mjs';

const TARGET = 0.95;

const [folder] = process.argv.slice(2);
if (!folder || !fs.existsSync(path.join(folder, 'labels.json'))) {
  console.error('Give a folder that holds labels.json: npm run bench:corpus -- DIR');
  process.exit(2);
}

/** Ids in a folder come in any order, and an ADR's number may be padded in its file's name alone. */
const comparable = (label, ids) => (label.folder ? ids.map(core.idKey).sort() : ids);

function differences(label, records) {
  const withStatus = (status) => records.filter((record) => record.status === status);
  const names = (some) => some.map((record) => (record.derived ? record.title : record.id));
  const finished = withStatus(label.root && label.kind === 'decisions' ? 'superseded' : 'done');
  const ids = records.flatMap((record) => (record.derived ? [] : [record.id]));
  const read = {
    count: records.length,
    ids: comparable(label, ids),
    done: typeof label.done === 'number' ? finished.length : names(finished),
    superseded: names(withStatus('superseded')),
  };
  const labelled = { ...label, ids: label.ids ? comparable(label, label.ids) : label.root ? undefined : [] };
  return Object.entries(read).flatMap(([key, value]) => {
    const expected = labelled[key] ?? value;
    return String(expected) === String(value) ? [] : [`${key}: read ${value}, labelled ${expected}`.slice(0, 200)];
  });
}

const isAlternative = (label, records) =>
  (label.alternatives ?? []).some(
    ([count, done]) => differences({ ...label, count, done, ids: null }, records).length === 0,
  );

const results = JSON.parse(fs.readFileSync(path.join(folder, 'labels.json'), 'utf8')).files.map((label) => {
  const { form, records, problems, documents, detected } = readInput(folder, label);
  const wrong = differences(label, records);
  const edits = documents.filter(({ type }) => type.kind === 'tickets').map(statusFaults);
  const faults = edits.flatMap((edit) => edit.faults);
  const fair = wrong.length > 0 && isAlternative(label, records);
  const silent = wrong.length > 0 && !fair && problems.length === 0;
  const verdict = wrong.length === 0 ? 'exact' : fair ? 'also fair' : silent ? 'SILENT' : 'reported';
  const name = label.root ? `${path.basename(label.root)}/${label.path}` : path.basename(label.file);
  console.log(
    `${verdict.padEnd(10)}${label.kind.padEnd(10)}${form.padEnd(16)}${name}${label.ambiguous ? ' (ambiguous)' : ''}`,
  );
  const notes = [
    ...wrong,
    ...problems.slice(0, 3).map(({ line, message }) => `line ${line}: ${message}`),
    ...faults.slice(0, 3),
    ...(detected ? [] : ['without --as it is not taken for that kind']),
  ];
  for (const note of notes) console.log(`           ${note}`);
  const tried = edits.reduce((sum, edit) => sum + edit.tried, 0);
  return { ambiguous: Boolean(label.ambiguous), exact: wrong.length === 0, fair, silent, tried, faults, detected };
});

const share = (some, key) => `${some.filter((result) => result[key]).length} of ${some.length}`;
const [clear, ambiguous] = [false, true].map((wanted) => results.filter((result) => result.ambiguous === wanted));
const tried = results.reduce((sum, result) => sum + result.tried, 0);
const failed = results.flatMap(({ faults }) => faults).length;
console.log(`
Unambiguous inputs read exactly as labelled: ${share(clear, 'exact')}
Ambiguous inputs read exactly as labelled:   ${share(ambiguous, 'exact')}
  or in another way that is labelled fair:   ${share(ambiguous, 'fair')}
Misread with no problem reported:            ${share(results, 'silent')}
Kind detected without --as:                  ${share(results, 'detected')}
Status changes that touch only their ticket and read back: ${tried - failed} of ${tried}`);

const enough = clear.filter(({ exact }) => exact).length >= TARGET * clear.length;
process.exitCode = enough && failed === 0 && !results.some(({ silent }) => silent) ? 0 : 1;
