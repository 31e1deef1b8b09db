import { useMemo } from 'preact/hooks';
import type { ActionInput } from '../../../src/actions';
import type { SliceRow } from '../../../src/extension/dashboard/slices';
import { change } from '../../host/changes';
import { act } from '../../host/requests';
import { useSlice } from '../../host/slices';
import { dayAndTimeOf } from '../../language/time';
import { RecordCard } from '../../records/RecordCard';
import { RecordList } from '../../records/RecordList';
import { addedAndShown, nameOf, type RecordField, type RecordType } from '../../records/recordType';
import { Form, openForm, type FieldSpec } from '../../ui/Form';
import { t as common } from '../../ui/strings';
import { Tag } from '../../ui/Tag';
import type { View } from '../view';
import { t } from './strings';

type Failure = SliceRow<'failures'>;
type NewFailure = ActionInput<'failure add'>;

export const FAILURES: View = { name: 'failures', title: () => t('failures'), icon: 'flame', Content: Failures };

export const FAILURE: RecordType = { view: 'failures', document: 'failures', noun: 'failure' };

const FIELDS: readonly RecordField<Failure, 'failure'>[] = [
  { key: 'why', label: t('why'), shape: 'line', of: (f) => f.why, summary: true, required: true },
  { key: 'instead', label: t('instead'), shape: 'line', of: (f) => f.instead, summary: true },
  { key: 'path', label: common('paths'), shape: 'code', of: (f) => f.paths, summary: true },
  { key: 'avoid', label: common('avoid'), shape: 'code', of: (f) => f.avoid },
  { key: 'command', label: t('commands'), shape: 'code', of: (f) => f.commands },
  { key: 'ticket', label: common('tickets'), shape: 'ids', of: (f) => f.tickets },
];

const FORM_FIELDS = [
  { key: 'title', label: t('what'), shape: 'line', required: true },
  ...FIELDS.filter(({ key }) => key !== 'ticket'),
] as readonly FieldSpec<keyof NewFailure>[];

const timesOf = ({ seen }: Failure): number => Math.max(seen?.length ?? 0, 1);
const lastSeen = ({ seen }: Failure): string => seen?.toSorted().at(-1) ?? '';

const mostRepeatedFirst = (a: Failure, b: Failure): number =>
  Number(!!a.resolved) - Number(!!b.resolved) || timesOf(b) - timesOf(a) || lastSeen(b).localeCompare(lastSeen(a));

function setResolved(failure: Failure, resolved: boolean): void {
  const { id } = failure;
  change(async () => {
    await act('failure resolve', { id, undo: !resolved });
    return { text: t(resolved ? 'resolved' : 'reopened', nameOf(failure)) };
  });
}

function countAgain(failure: Failure): void {
  change(async () => {
    await act('failure again', { id: failure.id });
    return { text: t('counted', nameOf(failure)) };
  });
}

function Failures() {
  const failures = useSlice('failures');
  const rows = useMemo(() => failures?.toReversed().sort(mostRepeatedFirst), [failures]);
  const add = async (input: NewFailure) => addedAndShown(FAILURE, await act('failure add', input));
  return (
    <RecordList
      view={FAILURES}
      type={FAILURE}
      rows={rows}
      summary={t('summary', rows?.filter(({ resolved }) => !resolved).length ?? 0)}
      empty={{ title: t('emptyTitle'), text: t('emptyText') }}
      create={{
        label: t('new'),
        open: () => openForm('failures', 'title'),
        form: <Form<NewFailure> name="failures" title={t('new')} fields={FORM_FIELDS} submit={add} />,
      }}
    >
      {(failure) => <FailureCard failure={failure} />}
    </RecordList>
  );
}

function FailureCard({ failure }: { readonly failure: Failure }) {
  const { resolved, seen } = failure;
  const repeated = timesOf(failure) > 1 && !resolved;
  const toggle = {
    label: t(resolved ? 'reopen' : 'resolve'),
    icon: resolved ? 'issue-reopened' : 'check',
    run: () => setResolved(failure, !resolved),
  };
  return (
    <RecordCard
      type={FAILURE}
      record={failure}
      fields={FIELDS}
      pinnable={!resolved}
      look={resolved ? 'retired' : repeated && 'urgent'}
      shortcut={toggle}
      menu={[[toggle, { label: t('again'), icon: 'sync', run: () => countAgain(failure) }]]}
      tags={
        <>
          <Tag icon={repeated ? 'flame' : 'history'} tone={repeated ? 'bad' : undefined} title={seen?.join('\n')}>
            {repeated ? <strong>{t('times', timesOf(failure))}</strong> : t('times', timesOf(failure))}
          </Tag>
          {lastSeen(failure) && <Tag>{dayAndTimeOf(lastSeen(failure))}</Tag>}
          {resolved && (
            <Tag icon="pass" tone="good" title={resolved}>
              {t('isResolved', resolved)}
            </Tag>
          )}
        </>
      }
    />
  );
}
