import { useMemo } from 'preact/hooks';
import type { ActionInput } from '../../../src/actions';
import { act } from '../../host/requests';
import { useSlice } from '../../host/slices';
import { RecordList } from '../../records/RecordList';
import { addedAndShown } from '../../records/recordType';
import { Form, openForm, type FieldSpec } from '../../ui/Form';
import type { View } from '../view';
import { FIELDS, LESSON, LessonCard, type Lesson } from './LessonCard';
import { t } from './strings';

type Proposal = ActionInput<'memory propose'>;

export const MEMORY: View = {
  name: 'memory',
  title: () => t('memory'),
  icon: 'mortar-board',
  Content: Memory,
};

const FORM_FIELDS = [
  { key: 'text', label: t('lesson'), shape: 'line', required: true },
  ...FIELDS,
] as readonly FieldSpec<keyof Proposal>[];

/** What waits for the person comes first. */
const rankOf = ({ status, stale }: Lesson): number =>
  status === 'proposed' ? 0 : status !== 'approved' ? 3 : stale ? 1 : 2;

async function propose(input: Proposal) {
  const lesson = await act('memory propose', input);
  const change = addedAndShown(LESSON, lesson);
  return lesson.existed ? undefined : change;
}

function Memory() {
  const lessons = useSlice('lessons');
  const rows = useMemo(() => lessons?.toReversed().sort((a, b) => rankOf(a) - rankOf(b)), [lessons]);
  return (
    <RecordList
      view={MEMORY}
      type={LESSON}
      rows={rows}
      summary={t('summary', rows?.filter(({ status }) => status === 'approved').length ?? 0)}
      empty={{ title: t('emptyTitle'), text: t('emptyText') }}
      create={{
        label: t('new'),
        open: () => openForm('memory', 'text'),
        form: <Form<Proposal> name="memory" title={t('new')} fields={FORM_FIELDS} submit={propose} />,
      }}
    >
      {(lesson) => <LessonCard lesson={lesson} />}
    </RecordList>
  );
}
