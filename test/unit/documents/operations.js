import { findRecord, readDocument } from '../../../src/core/documents/document';
import { addRecord, changeRecord, moveRecord, newId, removeRecord } from '../../../src/core/documents/editing';

export const lines = (...texts) => `${texts.join('\n')}\n`;

/** Text in and text out, for one kind of document. A record is named by its id or its title. */
export function operationsOn(type) {
  const open = (text) => readDocument(type, text);
  const find = ({ records }, name) => records.find(({ title }) => title === name) ?? findRecord(type, records, name);
  const edit = (text, name, apply) => {
    const document = open(text);
    return apply(document, find(document, name));
  };
  return {
    open,
    read: (text) =>
      open(text).records.map((record) => {
        const hidden = ['line', 'lastLine', 'formerId', ...(record.derived ? ['id', 'derived'] : [])];
        return Object.fromEntries(Object.entries(record).filter(([key]) => !hidden.includes(key)));
      }),
    problems: (text) => open(text).problems,
    add(text, draft, language = 'en') {
      const document = open(text);
      return addRecord(document, { id: newId(document), ...draft }, language).document.page.text;
    },
    change: (text, name, patch) =>
      edit(text, name, (document, record) => changeRecord(document, record, patch, 'en').document.page.text),
    remove: (text, name) => edit(text, name, (document, record) => removeRecord(document, record).page.text),
    move: (text, name, side, other) =>
      edit(text, name, (document, record) => moveRecord(document, record, side, find(document, other))).document.page
        .text,
  };
}
