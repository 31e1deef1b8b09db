import type { SliceRow } from '../../../src/extension/dashboard/slices';
import { change } from '../../host/changes';
import { openRecord } from '../../host/navigation';
import { act } from '../../host/requests';
import { readOnly } from '../../host/setting';
import { RecordCard } from '../../records/RecordCard';
import { nameOf, type RecordField, type RecordType } from '../../records/recordType';
import { Labelled, Shown } from '../../ui/Field';
import { Icon } from '../../ui/Icon';
import { Tag } from '../../ui/Tag';
import { Button } from '../../ui/toolkit';
import './memory.css';
import { t } from './strings';

export type Lesson = SliceRow<'lessons'>;
type Status = NonNullable<Lesson['status']>;

export const LESSON: RecordType = { view: 'memory', document: 'memory', noun: 'memory' };

export const FIELDS: readonly RecordField<Lesson, 'memory'>[] = [
  { key: 'why', label: t('why'), shape: 'line', of: (l) => l.why, summary: true },
  { key: 'source', label: t('source'), shape: 'line', of: (l) => l.source, summary: true },
  { key: 'owner', label: t('owner'), shape: 'line', of: (l) => l.owner, summary: true },
  { key: 'retireWhen', label: t('retireWhen'), shape: 'line', of: (l) => l.retireWhen, summary: true },
];

const LIMIT_FIELDS: typeof FIELDS = [
  { key: 'forbid', label: t('forbid'), shape: 'code', of: (l) => l.forbid, summary: true },
  { key: 'guard', label: t('guard'), shape: 'ids', of: (l) => l.guard, summary: true },
];

const STATUSES = {
  proposed: { action: 'memory reopen', icon: 'lightbulb', tone: 'info' },
  approved: { action: 'memory approve', icon: 'pass', tone: 'good' },
  retired: { action: 'memory retire', icon: 'archive', tone: undefined },
  rejected: { action: 'memory reject', icon: 'circle-slash', tone: undefined },
} as const;

const ANSWERS = { yes: ['pass', 'good'], no: ['warning', 'warning'], ask: ['question', 'muted'] } as const;

function rule(lesson: Lesson, status: Status, claude = false): void {
  change(async () => {
    const asked = { id: lesson.id };
    const { feedback, warnings } = await (claude
      ? act('memory approve', { ...asked, claude })
      : act(STATUSES[status].action, asked));
    return {
      text: [t('ruled', nameOf(lesson), t(status)), ...(feedback ? [t(feedback.outcome)] : []), ...warnings].join('. '),
    };
  });
}

const Checks = ({ checks }: Pick<Lesson, 'checks'>) => (
  <Labelled label={t('checks')}>
    <ul class="plain lesson-checks">
      {checks.map(({ name, question, answer, note }) => (
        <li key={name}>
          <Icon name={ANSWERS[answer][0]} class={ANSWERS[answer][1]} />
          <span>
            {question} <span class="muted">{[t(answer), note].filter(Boolean).join(' · ')}</span>
          </span>
        </li>
      ))}
    </ul>
  </Labelled>
);

export function LessonCard({ lesson }: { readonly lesson: Lesson }) {
  const { status = 'proposed', stale, checks, occurrences = [] } = lesson;
  const isLive = status === 'proposed' || status === 'approved';
  const choice = (label: Parameters<typeof t>[0], to: Status, claude = false) => ({
    label: t(label),
    icon: STATUSES[to].icon,
    run: () => rule(lesson, to, claude),
  });
  const dismissal = status === 'proposed' ? choice('reject', 'rejected') : choice('retire', 'retired');
  const approval = choice(status === 'approved' ? 'stillHolds' : 'approve', 'approved');
  const waits = status === 'proposed' || stale !== undefined;
  const showsAll = status === 'proposed' || openRecord(LESSON.view).value === lesson.key;
  return (
    <RecordCard
      type={LESSON}
      record={lesson}
      fields={[...FIELDS, ...LIMIT_FIELDS]}
      look={!isLive && 'retired'}
      menu={[
        isLive ? [waits && approval, choice('toClaude', 'approved', true), dismissal] : [choice('reopen', 'proposed')],
      ]}
      tags={
        <>
          <Tag icon={STATUSES[status].icon} tone={STATUSES[status].tone} title={lesson[status]}>
            {t(status)}
          </Tag>
          {occurrences.length > 0 && <Tag icon="flame">{t('times', occurrences.length)}</Tag>}
          {stale && (
            <Tag icon="warning" tone="warning">
              {t('stale', checks.find(({ name }) => name === 'source')?.note ?? '')}
            </Tag>
          )}
        </>
      }
    >
      {showsAll && occurrences.length > 0 && (
        <Labelled label={t('occurrences')}>
          <Shown shape="code" value={occurrences} />
        </Labelled>
      )}
      {status === 'proposed' && <Checks checks={checks} />}
      {status === 'proposed' && lesson.rule && <p class="muted">{t('committed')}</p>}
      {waits && !readOnly.value && (
        <div class="buttons">
          <Button onClick={approval.run}>{approval.label}</Button>
          <Button secondary onClick={dismissal.run}>
            {dismissal.label}
          </Button>
        </div>
      )}
    </RecordCard>
  );
}
