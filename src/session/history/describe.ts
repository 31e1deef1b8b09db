import path from 'node:path';
import { titleLine } from '../../core/documents/detailFile';
import { parseDetailName } from '../../core/documents/detailName';
import { idKey } from '../../core/documents/ids';
import { listTypesOf } from '../../core/history/listTypes';
import { planChanges, recordChanges, type RecordChange } from '../../core/history/recordChanges';
import { scan } from '../../core/markdown/page';
import { decode } from '../../store/files/encoding';
import type { Difference } from '../../store/history/explain';
import type { History } from '../../store/history/folder';
import type { Change } from '../../store/history/log';
import { readVersion } from '../../store/history/versions';

export interface ChangedRecord extends RecordChange {
  /** `ticket`, `decision` and so on; `plan`; or `file` for one that is no record, whose `id` is then its path. */
  readonly kind: string;
  readonly session?: string | undefined;
  readonly file: string;
  /** Its detail file came or went whole, and its line in the index stayed. */
  readonly isWholeDetail?: true;
}

const OWNERS: Readonly<Partial<Record<string, string>>> = { tickets: 'ticket', decisions: 'decision' };

const textOf = (bytes: Buffer | undefined): string => (bytes ? decode(bytes).text : '');

function recordsOf({ file, session, kind, before, after }: Difference): ChangedRecord[] {
  const [old, next] = [textOf(before), textOf(after)];
  const types = listTypesOf({ kind, file }, old, next);
  if (types.length > 0)
    return types.flatMap((each) =>
      recordChanges(each, old, next).map((record) => ({ kind: each.noun, session, file, ...record })),
    );
  const change = !before ? 'added' : after ? 'changed' : 'removed';
  if (kind === 'plan') {
    const fields = change === 'changed' ? planChanges(old, next) : undefined;
    return fields?.length === 0 ? [] : [{ kind, session, file, id: '', title: '', change, fields }];
  }
  if (kind !== 'file') return [];
  const owner = OWNERS[path.posix.basename(path.posix.dirname(file))];
  const id = owner && parseDetailName(path.posix.basename(file), owner.charAt(0).toUpperCase())?.id;
  if (!owner || !id) return [{ kind, session, file, id: file, title: '', change }];
  const title = titleLine(scan(next || old))?.content ?? '';
  const whole = change !== 'changed' && ({ isWholeDetail: true } as const);
  return [{ kind: owner, session, file, id, title, change: 'changed', fields: ['details'], ...whole }];
}

/** Record by record. A detail file counts as a part of its record. */
export function changedRecords(differences: readonly Difference[]): ChangedRecord[] {
  const records = new Map<string, ChangedRecord>();
  const indexesFirst = differences.toSorted((a, b) => Number(a.kind === 'file') - Number(b.kind === 'file'));
  for (const difference of indexesFirst)
    for (const record of recordsOf(difference)) {
      const key = `${record.session ?? ''} ${record.kind} ${idKey(record.id)}`;
      const known = records.get(key);
      if (!known || difference.kind !== 'file') records.set(known ? `${key} ${records.size}` : key, record);
      else if (known.fields) records.set(key, { ...known, fields: [...new Set([...known.fields, 'details'])] });
    }
  return [...records.values()];
}

export function differencesOf(history: History, { files }: Pick<Change, 'files'>): Difference[] {
  const read = (version: string | undefined): Buffer | undefined =>
    version === undefined ? undefined : readVersion(history, version);
  return files.map((file) => ({ ...file, before: read(file.before), after: read(file.after) }));
}
