import type { ActionInput } from '../../../src/actions';
import type { SliceRow } from '../../../src/extension/dashboard/slices';
import { act } from '../../host/requests';
import { timeOf } from '../../language/time';
import { RecordCard } from '../../records/RecordCard';
import { addedAndShown, type RecordField, type RecordType } from '../../records/recordType';
import { Form, openForm, type FieldSpec } from '../../ui/Form';
import { t } from './strings';

type Entry = SliceRow<'progress'>;
type NewEntry = ActionInput<'progress add'>;

const ENTRY: RecordType = { view: 'timeline', document: 'progress', noun: 'progress' };

const FIELDS: readonly RecordField<Entry, 'progress'>[] = [
  { key: 'done', label: t('done'), shape: 'lines', of: (e) => e.done, summary: true },
  { key: 'inProgress', label: t('inProgress'), shape: 'lines', of: (e) => e.inProgress, summary: true },
  { key: 'blocked', label: t('blocked'), shape: 'lines', of: (e) => e.blocked, summary: true },
  { key: 'next', label: t('next'), shape: 'lines', of: (e) => e.next, summary: true },
  { key: 'note', label: t('notes'), shape: 'lines', of: (e) => e.notes, summary: true },
];

const FORM_FIELDS = FIELDS.filter(({ key }) => key === 'next' || key === 'note') as FieldSpec<keyof NewEntry>[];

const add = async (input: NewEntry) => addedAndShown(ENTRY, await act('progress add', input));

export const openProgressForm = (): void => openForm('progress', 'next');

export const ProgressForm = () => (
  <Form<NewEntry> name="progress" title={t('newEntry')} note={t('entryNote')} fields={FORM_FIELDS} submit={add} />
);

export function ProgressCard({ entry }: { readonly entry: Entry }) {
  const heading = entry.title === entry.date ? `${t('progress')} ${timeOf(entry.date)}`.trim() : entry.title;
  return <RecordCard type={ENTRY} record={entry} fields={FIELDS} heading={heading} />;
}
