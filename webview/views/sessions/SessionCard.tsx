import type { SliceRow } from '../../../src/extension/dashboard/slices';
import { change } from '../../host/changes';
import { goToSession } from '../../host/navigation';
import { act, placeOf, tell } from '../../host/requests';
import { readOnly, sessionId } from '../../host/setting';
import { ago } from '../../language/time';
import type { Conversation } from '../../records/ConversationTag';
import { askPerson } from '../../ui/Dialog';
import { Icon } from '../../ui/Icon';
import { TitleText } from '../../ui/Markdown';
import { MenuButton, type MenuGroups } from '../../ui/Menu';
import { Meter } from '../../ui/Page';
import { t as common } from '../../ui/strings';
import { Tag } from '../../ui/Tag';
import { Conversations } from './Conversations';
import { makeSession } from './makeSession';
import { t } from './strings';

type Session = SliceRow<'overview'>;

function toggleDefault({ key, isDefault }: Session): void {
  change(async () => {
    await act('session default', isDefault ? { none: true } : { id: key });
    return { text: isDefault ? t('clearedDefault') : t('madeDefault', key) };
  });
}

function toggleArchived({ key: id, archived }: Session): void {
  change(async () => {
    await act('session archive', { id, undo: archived }, placeOf(id));
    return { text: t(archived ? 'unarchived' : 'archived', id) };
  });
}

async function continueAsNew({ key: from }: Session): Promise<void> {
  const id = await askPerson({
    title: t('continueTitle', from),
    detail: t('continueDetail'),
    input: t('name'),
    confirm: t('continueConfirm'),
  });
  if (id) change(() => makeSession({ id, from }));
}

function menuOf(session: Session): MenuGroups {
  const { key, archived, isDefault } = session;
  const start = (): void => tell({ kind: 'command', name: 'carryover.startAgentSession' }, placeOf(key));
  return [
    !archived && [
      { label: t('startAgent'), icon: 'play', run: start },
      { label: t(isDefault ? 'clearDefault' : 'makeDefault'), icon: 'star-empty', run: () => toggleDefault(session) },
    ],
    [{ label: t('continue'), icon: 'copy', run: () => void continueAsNew(session) }],
    [{ label: t(archived ? 'unarchive' : 'archive'), icon: 'archive', run: () => toggleArchived(session) }],
  ];
}

interface SessionCardProps {
  readonly session: Session;
  readonly conversations: readonly Conversation[];
}

export function SessionCard({ session, conversations }: SessionCardProps) {
  const { key, goal, done, total, blocked, unreadable } = session;
  const completion = unreadable ? t('unreadable') : total > 0 ? t('doneOfTotal', done, total) : t('noTickets');
  return (
    <article class="record session" data-record={key} aria-label={key} aria-current={key === sessionId.value}>
      <div class="session-head">
        <button type="button" class="row-link strong" data-focus onClick={() => goToSession(key, { view: 'board' })}>
          <span class="truncate">{key}</span>
        </button>
        {session.isDefault && (
          <Tag icon="star-full" tone="warning" title={t('defaultHint')}>
            {t('isDefault')}
          </Tag>
        )}
        {session.archived && <Tag icon="archive">{t('isArchived')}</Tag>}
        {!readOnly.value && <MenuButton label={common('moreFor', key)} groups={() => menuOf(session)} />}
      </div>
      <p class={goal ? 'clamp' : 'muted'}>{goal ? <TitleText text={goal} /> : t('noGoal')}</p>
      <div class="tags">
        <div class="completion">
          {total > 0 && <Meter value={done} max={total} label={completion} />}
          <span>{completion}</span>
        </div>
        {blocked > 0 && (
          <Tag icon="stop-circle" tone="bad">
            {t('blocked', blocked)}
          </Tag>
        )}
        <Tag icon="history">{t('active', ago(session.activeAt))}</Tag>
      </div>
      {session.blockers.map(({ id, title, reason }, index) => (
        <button
          type="button"
          class="row-link small"
          key={index}
          onClick={() => goToSession(key, { view: 'board', record: id })}
        >
          <Icon name="stop-circle" class="bad" />
          <span class="truncate">
            {title} {reason && <span class="muted">· {reason}</span>}
          </span>
        </button>
      ))}
      <Conversations conversations={conversations} />
    </article>
  );
}
