import type { Entry, Named } from '../documents/dialect';
import type { Document } from '../documents/document';
import { idKey } from '../documents/ids';
import { mapVersions, type Versions } from './versions';

export type AnyRecord = Named<Entry> & {
  readonly status?: string;
  readonly reason?: string;
  readonly date?: string;
  readonly detail?: string;
};

export const sourceOf = ({ page }: Document<Entry>, record: Entry): string =>
  page.text.slice(page.lines[record.line - 1]?.start, page.lines[record.lastLine - 1]?.next);

/** Surest first. A title alone finds a record that was renumbered, and an id alone one that was retitled. */
const LIKENESSES: readonly ((record: AnyRecord, document: Document<Entry>) => string)[] = [
  (record, document) => sourceOf(document, record),
  (record) => `${record.derived ? '' : idKey(record.id)} ${record.title}`,
  (record) => record.title,
  (record) => idKey(record.id),
];

/** Each version's records, under a name that is the same in every version that has the record. */
export function identify(documents: Versions<Document<Entry>>): Versions<Map<string, AnyRecord>> {
  return mapVersions(documents, (document) => {
    const ancestors = ancestorsIn(documents.base, document);
    const records = new Map<string, AnyRecord>();
    for (const record of document.records) {
      const ancestor = ancestors.get(record);
      // Two entries of a log may share their heading, and still be two.
      const likeness = LIKENESSES[document.type.numbering === 'never' ? 0 : 1];
      let identity = ancestor ? `base ${ancestor.line}` : `new ${likeness?.(record, document) ?? ''}`;
      while (records.has(identity)) identity += '+';
      records.set(identity, record);
    }
    return records;
  });
}

/** For each record of `document` that `base` has too, the record there. */
export function ancestorsIn(base: Document<Entry>, document: Document<Entry>): Map<AnyRecord, AnyRecord> {
  const ancestors = new Map<AnyRecord, AnyRecord>();
  const free = new Set(base.records);
  for (const likeness of LIKENESSES) {
    const candidates = new Map<string, AnyRecord[]>();
    for (const record of free) {
      const key = likeness(record, base);
      const alike = candidates.get(key) ?? [];
      alike.push(record);
      candidates.set(key, alike);
    }
    for (const record of document.records) {
      const ancestor = ancestors.has(record) ? undefined : candidates.get(likeness(record, document))?.shift();
      if (!ancestor) continue;
      ancestors.set(record, ancestor);
      free.delete(ancestor);
    }
  }
  return ancestors;
}
