import fs from 'node:fs';
import path from 'node:path';
import { core } from './core.mjs';

/** The steps of a plan are read as tickets. */
const typeOf = (label) =>
  core.DOCUMENT_TYPES.find(({ kind }) => kind === (label.kind === 'plan' ? 'tickets' : label.kind));

const textOf = (file) => fs.readFileSync(file, 'utf8');

/** Reads what a label names as `adopt` or `import` would. `documents` are those that can be edited. */
export function readInput(folder, label) {
  const place = label.root ? path.join(folder, label.root, label.path) : path.join(folder, label.file);
  const type = typeOf(label);
  if (label.folder) return readFolder(type, place, label.path);
  const text = textOf(place);
  if (/\.jsonl?$/.test(place)) {
    const { tickets = [], problems = [], tool } = core.readImport(text) ?? {};
    return { form: 'import', records: tickets, problems, documents: [], detected: tool !== undefined };
  }
  const document = core.readDocument(core.adoptedType(type, label.path), text);
  const detected = core.readEveryKind(label.path, text).some((other) => other.type.kind === type.kind);
  return { ...document, form: document.dialect.name, documents: [document], detected };
}

function readFolder(type, place, relative) {
  const files = fs.readdirSync(place).filter(core.isRecordFileName);
  const texts = files.map((name) => textOf(path.join(place, name)));
  const documents = texts.map((text) => core.readWholeFile(core.adoptedType(type, relative), text));
  return {
    form: type.wholeFile.name,
    records: documents.flatMap(({ records }, at) => records.map((record) => core.namedAfter(type, record, files[at]))),
    problems: documents.flatMap(({ problems }) => problems),
    documents,
    detected: core.typeOfFolder(relative, files[0], texts[0]) === type,
  };
}
