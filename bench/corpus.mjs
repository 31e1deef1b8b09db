// Usage: npm run bench:corpus -- DIR
// DIR holds labels.json and the files that it names. The method is in docs/adopting.md.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { buildSync } from 'esbuild';

const TARGET = 0.95;

const [folder] = process.argv.slice(2);
if (!folder || !fs.existsSync(path.join(folder, 'labels.json'))) {
  console.error('Give a folder that holds labels.json: npm run bench:corpus -- DIR');
  process.exit(2);
}

function loadCore() {
  const modules = ['document', 'editing', 'types', 'kindOfFile'];
  const { outputFiles } = buildSync({
    stdin: {
      contents: modules.map((name) => `export * from './${name}';`).join('\n'),
      resolveDir: path.join(import.meta.dirname, '../src/core/documents'),
    },
    bundle: true,
    platform: 'node',
    write: false,
  });
  const module = { exports: {} };
  new Function('module', 'require', outputFiles[0].text)(module, createRequire(import.meta.url));
  return module.exports;
}

const { DOCUMENT_TYPES, readDocument, changeRecord, readAsLikeliest } = loadCore();

/** The steps of a plan are read as tickets. */
const typeOf = (label) => DOCUMENT_TYPES.find(({ kind }) => kind === (label.kind === 'plan' ? 'tickets' : label.kind));

function differences(label, { records }) {
  const withStatus = (status) => records.filter((record) => record.status === status);
  const names = (some) => some.map((record) => (record.derived ? record.title : record.id));
  const read = {
    count: records.length,
    ids: records.flatMap((record) => (record.derived ? [] : [record.id])),
    done: typeof label.done === 'number' ? withStatus('done').length : names(withStatus('done')),
    superseded: names(withStatus('superseded')),
  };
  return Object.entries(read).flatMap(([key, value]) => {
    const expected = label[key] ?? (key === 'ids' ? [] : value);
    return String(expected) === String(value) ? [] : [`${key}: read ${value}, labelled ${expected}`.slice(0, 200)];
  });
}

/** The lines outside a ticket, less the blank ones, of which a move takes one along. */
const linesAround = ({ page }, { line, lastLine }) =>
  page.lines
    .filter(({ index, kind }) => kind !== 'blank' && (index < line - 1 || index >= lastLine))
    .map(({ text }) => text)
    .join('\n');

/** Gives every ticket in turn each other status. */
function statusFaults(document) {
  const changes = [
    { status: 'done' },
    { status: 'todo' },
    { status: 'doing' },
    { status: 'blocked', reason: 'no key yet' },
  ];
  const attempts = document.records.flatMap((ticket) =>
    changes.filter(({ status }) => status !== ticket.status).map((patch) => ({ ticket, patch })),
  );
  const faults = attempts.flatMap(({ ticket, patch }) => {
    const fault = (what) => [`${ticket.id} to ${patch.status}: ${what}`];
    try {
      const after = readDocument(document.type, changeRecord(document, ticket, patch, 'en').document.page.text);
      const changed = after.records.find(({ id }) => id === ticket.id);
      if (changed?.status !== patch.status || changed.title !== ticket.title) return fault('does not read back');
      return linesAround(after, changed) === linesAround(document, ticket) ? [] : fault('touches other lines');
    } catch (error) {
      return fault(error.message);
    }
  });
  return { tried: attempts.length, faults };
}

const results = JSON.parse(fs.readFileSync(path.join(folder, 'labels.json'), 'utf8')).files.map((label) => {
  const text = fs.readFileSync(path.join(folder, label.file), 'utf8');
  const type = typeOf(label);
  const document = readDocument(type, text);
  const wrong = differences(label, document);
  const edits = type.kind === 'tickets' ? statusFaults(document) : { tried: 0, faults: [] };
  const guess = readAsLikeliest(path.basename(label.path), text)?.type;
  const silent = wrong.length > 0 && document.problems.length === 0;
  const verdict = wrong.length === 0 ? 'exact' : silent ? 'SILENT' : 'reported';
  console.log(
    `${verdict.padEnd(9)}${type.kind.padEnd(10)}${document.dialect.name.padEnd(16)}${path.basename(label.file)}${label.ambiguous ? ' (ambiguous)' : ''}`,
  );
  const notes = [
    ...wrong,
    ...document.problems.slice(0, 3).map(({ line, message }) => `line ${line}: ${message}`),
    ...edits.faults.slice(0, 3),
    ...(guess === type ? [] : [`without --as it is taken for ${guess?.kind ?? 'nothing'}`]),
  ];
  for (const note of notes) console.log(`           ${note}`);
  return { ambiguous: Boolean(label.ambiguous), exact: wrong.length === 0, silent, edits, detected: guess === type };
});

const share = (some, key) => `${some.filter((result) => result[key]).length} of ${some.length}`;
const clear = results.filter(({ ambiguous }) => !ambiguous);
const tried = results.reduce((sum, { edits }) => sum + edits.tried, 0);
const failed = results.flatMap(({ edits }) => edits.faults).length;
console.log(`
Unambiguous files read exactly as labelled: ${share(clear, 'exact')}
Ambiguous files read exactly as labelled:   ${share(
  results.filter(({ ambiguous }) => ambiguous),
  'exact',
)}
Misread with no problem reported:           ${share(results, 'silent')}
Kind detected without --as:                 ${share(results, 'detected')}
Status changes that touch only their ticket and read back: ${tried - failed} of ${tried}`);

const enough = clear.filter(({ exact }) => exact).length >= TARGET * clear.length;
process.exitCode = enough && failed === 0 && !results.some(({ silent }) => silent) ? 0 : 1;
