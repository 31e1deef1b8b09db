import { Editable } from '../ui/Field';
import { TitleText } from '../ui/Markdown';
import { t } from '../ui/strings';
import { editField, type Recorded, type RecordType } from './recordType';

export function EditableTitle({ type, record }: { readonly type: RecordType; readonly record: Recorded }) {
  return (
    <Editable
      name={{ view: type.view, record: record.key, field: 'title' }}
      label={t('title')}
      shape="line"
      required
      value={record.title}
      save={(title, was) => editField(type, record, 'title', title, was)}
    >
      <TitleText text={record.title} />
    </Editable>
  );
}
