import { useMemo } from 'preact/hooks';
import type { ActionInput } from '../../../src/actions';
import type { SliceRow } from '../../../src/extension/dashboard/slices';
import { act } from '../../host/requests';
import { useSlice } from '../../host/slices';
import { dayAndTimeOf } from '../../language/time';
import { RecordCard } from '../../records/RecordCard';
import { RecordList } from '../../records/RecordList';
import { addedAndShown, type RecordField, type RecordType } from '../../records/recordType';
import { Form, openForm, type FieldSpec } from '../../ui/Form';
import type { View } from '../view';
import { t } from './strings';

type Entry = SliceRow<'progress'>;
type NewEntry = ActionInput<'progress add'>;

export const PROGRESS: View = {
  name: 'progress',
  title: () => t('progress'),
  icon: 'history',
  Content: Feed,
  onceUsed: true,
};

const ENTRY: RecordType = { view: 'progress', document: 'progress', noun: 'progress' };

const FIELDS: readonly RecordField<Entry, 'progress'>[] = [
  { key: 'done', label: t('done'), shape: 'lines', of: (e) => e.done, summary: true },
  { key: 'inProgress', label: t('inProgress'), shape: 'lines', of: (e) => e.inProgress, summary: true },
  { key: 'blocked', label: t('blocked'), shape: 'lines', of: (e) => e.blocked, summary: true },
  { key: 'next', label: t('next'), shape: 'lines', of: (e) => e.next, summary: true },
  { key: 'note', label: t('notes'), shape: 'lines', of: (e) => e.notes, summary: true },
];

const FORM_FIELDS = FIELDS.filter(({ key }) => key === 'next' || key === 'note') as FieldSpec<keyof NewEntry>[];

function Feed() {
  const entries = useSlice('progress');
  const rows = useMemo(
    () => entries?.toReversed().sort((a, b) => (b.date ?? '').localeCompare(a.date ?? '')),
    [entries],
  );
  const add = async (input: NewEntry) => addedAndShown(ENTRY, await act('progress add', input));
  return (
    <RecordList
      view={PROGRESS}
      type={ENTRY}
      rows={rows}
      summary={t('summary', rows?.length ?? 0)}
      empty={{ title: t('emptyTitle'), text: t('emptyText') }}
      create={{
        label: t('new'),
        open: () => openForm('progress', 'next'),
        form: <Form<NewEntry> name="progress" title={t('new')} note={t('note')} fields={FORM_FIELDS} submit={add} />,
      }}
    >
      {(entry) => (
        <RecordCard
          type={ENTRY}
          record={entry}
          fields={FIELDS}
          heading={entry.title === entry.date ? dayAndTimeOf(entry.date) : entry.title}
        />
      )}
    </RecordList>
  );
}
