import { goTo } from '../../host/navigation';
import { readOnly } from '../../host/setting';
import { useSlice } from '../../host/slices';
import { Form, openForm, type FieldSpec } from '../../ui/Form';
import { IconButton } from '../../ui/Icon';
import { Toolbar } from '../../ui/Page';
import { Spinner } from '../../ui/toolkit';
import { VirtualList } from '../../ui/VirtualList';
import type { View } from '../view';
import { Conversations } from './Conversations';
import { makeSession, type NewSession } from './makeSession';
import { SessionCard } from './SessionCard';
import './sessions.css';
import { t } from './strings';

export const SESSIONS: View = {
  name: 'sessions',
  title: () => t('sessions'),
  icon: 'layers',
  Content: Overview,
};

const FORM_FIELDS: readonly FieldSpec<keyof NewSession>[] = [
  { key: 'id', label: t('name'), shape: 'line', required: true, placeholder: t('nameHint') },
  { key: 'goal', label: t('goal'), shape: 'line' },
];

export function newSession(): void {
  goTo({ view: 'sessions' });
  openForm('sessions', 'id');
}

function Overview() {
  const sessions = useSlice('overview');
  const conversations = useSlice('conversations') ?? [];
  if (!sessions) return <Spinner />;
  const unbound = conversations.filter(
    ({ session, running }) => running && !sessions.some(({ key }) => key === session),
  );
  return (
    <div class="page">
      <Toolbar title={t('sessions')} summary={t('summary', sessions.filter(({ archived }) => !archived).length)}>
        {!readOnly.value && <IconButton icon="add" label={t('new')} onClick={newSession} />}
      </Toolbar>
      <Form<NewSession> name="sessions" title={t('new')} fields={FORM_FIELDS} submit={makeSession} />
      {unbound.length > 0 && (
        <section class="callout warning-box inset">
          <h3>{t('unbound')}</h3>
          <Conversations conversations={unbound} />
        </section>
      )}
      <VirtualList view="sessions" label={t('sessions')} rows={sessions} estimate={110}>
        {(session) => (
          <SessionCard session={session} conversations={conversations.filter((each) => each.session === session.key)} />
        )}
      </VirtualList>
    </div>
  );
}
