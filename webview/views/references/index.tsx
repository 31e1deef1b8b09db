import { useMemo } from 'preact/hooks';
import type { ActionInput } from '../../../src/actions';
import type { SliceRow } from '../../../src/extension/dashboard/slices';
import { act } from '../../host/requests';
import { useSlice } from '../../host/slices';
import { RecordCard } from '../../records/RecordCard';
import { RecordList } from '../../records/RecordList';
import { addedAndShown, type RecordField, type RecordType } from '../../records/recordType';
import { Form, openForm, type FieldSpec } from '../../ui/Form';
import { t as common } from '../../ui/strings';
import type { View } from '../view';
import { t } from './strings';

type NewReference = ActionInput<'reference add'>;

export const REFERENCES: View = {
  name: 'references',
  title: () => t('references'),
  icon: 'book',
  Content: References,
};

const REFERENCE: RecordType = { view: 'references', document: 'references', noun: 'reference' };

const FIELDS: readonly RecordField<SliceRow<'references'>, 'reference'>[] = [
  { key: 'source', label: t('source'), shape: 'line', of: (r) => r.source, summary: true, required: true },
  { key: 'takeaway', label: t('takeaways'), shape: 'lines', of: (r) => r.takeaways, summary: true, required: true },
  { key: 'use', label: t('use'), shape: 'lines', of: (r) => r.use, summary: true, required: true },
  { key: 'decision', label: t('decisions'), shape: 'ids', of: (r) => r.decisions, summary: true },
];

const FORM_FIELDS = [{ key: 'title', label: common('title'), shape: 'line' }, ...FIELDS] as FieldSpec<
  keyof NewReference
>[];

function References() {
  const references = useSlice('references');
  const rows = useMemo(() => references?.toReversed(), [references]);
  const add = async (input: NewReference) => addedAndShown(REFERENCE, await act('reference add', input));
  return (
    <RecordList
      view={REFERENCES}
      type={REFERENCE}
      rows={rows}
      summary={t('summary', rows?.length ?? 0)}
      empty={{ title: t('emptyTitle'), text: t('emptyText') }}
      create={{
        label: t('new'),
        open: () => openForm('references', 'title'),
        form: <Form<NewReference> name="references" title={t('new')} fields={FORM_FIELDS} submit={add} />,
      }}
    >
      {(reference) => <RecordCard type={REFERENCE} record={reference} fields={FIELDS} />}
    </RecordList>
  );
}
