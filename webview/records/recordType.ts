import type { ActionInput } from '../../src/actions';
import { change, type Change } from '../host/changes';
import { wanted } from '../host/navigation';
import { act, ask, tell } from '../host/requests';
import { readOnly } from '../host/setting';
import { askPerson } from '../ui/Dialog';
import type { FieldSpec } from '../ui/Form';
import type { MenuItem } from '../ui/Menu';
import type { FieldValue } from '../ui/shapes';
import { t as common } from '../ui/strings';
import { t } from './strings';

type Noun = 'ticket' | 'decision' | 'failure' | 'reference' | 'progress' | 'memory';

/** How one kind of record is named in views, documents and actions. */
export interface RecordType {
  readonly view: string;
  readonly document: string;
  readonly noun: Noun | 'evidence';
  /** What the person should know before deleting a record. */
  readonly warning?: (record: Recorded) => string | undefined;
}

export interface Recorded {
  readonly key: string;
  readonly id: string;
  readonly title: string;
  readonly derived?: true | undefined;
}

/** A field under the name that the `edit` action gives it. */
export interface RecordField<R, N extends Noun> extends FieldSpec<keyof ActionInput<`${N} edit`> & string> {
  readonly of: (record: R) => FieldValue | undefined;
  /** Shown, if it has a value, also while the record is folded. */
  readonly summary?: boolean;
}

/** A handle means nothing to the person, since the file does not show it. */
export const nameOf = ({ id, title, derived }: Omit<Recorded, 'key'>): string => (derived ? `“${title}”` : id);

/** `was` is what the person saw in that field. If it reads otherwise by now, the edit is refused. */
export async function editField(
  type: RecordType,
  record: Omit<Recorded, 'key'>,
  field: string,
  value: FieldValue | boolean,
  was: string | undefined,
): Promise<Change> {
  await ask({ kind: 'action', name: `${type.noun} edit`, input: { id: record.id, [field]: value, was } });
  return { text: common('edited', nameOf(record)) };
}

export function setPinned(type: RecordType, record: Omit<Recorded, 'key'>, pinned: boolean): void {
  change(async () => ({
    ...(await editField(type, record, 'pinned', pinned, undefined)),
    text: common(pinned ? 'pinned' : 'unpinned', nameOf(record)),
  }));
}

export const added = (record: Omit<Recorded, 'key'>): Change => ({ text: common('added', nameOf(record)) });

export function addedAndShown(type: RecordType, record: Omit<Recorded, 'key'>): Change {
  wanted.value = { view: type.view, key: record.id };
  return added(record);
}

async function remove({ noun, warning }: RecordType, record: Recorded): Promise<void> {
  const title = common('removeQuestion', nameOf(record));
  const detail = [warning?.(record), common('removeDetail')].filter(Boolean).join(' ');
  if ((await askPerson({ title, detail, confirm: common('remove') })) === undefined) return;
  change(async () => {
    await act(`${noun} remove`, { id: record.id });
    return { text: common('removed', nameOf(record)) };
  });
}

export const openAtLine = ({ document }: RecordType, { key }: Recorded, detail = false): void =>
  tell({ kind: 'openDocument', document, record: key, detail });

/** The end of every record's menu. */
export const fileMenu = (type: RecordType, record: Recorded, hasDetail = false): (MenuItem | false)[][] => [
  [
    { label: common('openAtLine'), icon: 'go-to-file', run: () => openAtLine(type, record) },
    hasDetail && { label: t('openDetail'), icon: 'markdown', run: () => openAtLine(type, record, true) },
  ],
  [!readOnly.value && { label: common('removeItem'), icon: 'trash', run: () => void remove(type, record) }],
];
