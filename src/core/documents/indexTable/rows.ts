import type { Entry, Named } from '../dialect';

// A record of an index as one text: its status, id, link and title with tabs between, or JSON if it has more to it.
// No destructuring or spreading where a row is read: that runs for every record, mostly before V8 has optimised it.

type Listed = Named<Entry> & { readonly status?: string; readonly detail?: string | undefined };

/** By how many lines follow the first. */
const USUAL_FIELDS = ['id,title,status,line,lastLine', 'id,title,status,detail,line,lastLine'];

export function rowOf(record: Listed): string {
  const { id, title, status = '', detail = '', line, lastLine } = record;
  return Object.keys(record).join() === USUAL_FIELDS[lastLine - line] && !(detail + title).includes('\t')
    ? [status, id, detail, title].join('\t')
    : JSON.stringify({ ...record, line: 0, lastLine: lastLine - line });
}

const isUsualRow = (row: string): boolean => !row.startsWith('{');

/** With `file`, that is its last field. */
export function recordOf(row: string, line: number, file?: string): Listed {
  let record: { line: number; lastLine: number; file?: string; [field: string]: unknown };
  if (isUsualRow(row)) {
    const cells = row.split('\t');
    record = cells[2]
      ? { id: cells[1], title: cells[3], status: cells[0], detail: cells[2], line, lastLine: line + 1 }
      : { id: cells[1], title: cells[3], status: cells[0], line, lastLine: line };
  } else {
    record = JSON.parse(row) as typeof record;
    record.line = line;
    record.lastLine += line;
  }
  if (file !== undefined) record.file = file;
  return record as unknown as Listed;
}
