import { useErrorBoundary } from 'preact/hooks';
import { undo } from '../host/changes';
import { currentView } from '../host/navigation';
import { tell } from '../host/requests';
import { placeKey, readOnly, sessionId, setting } from '../host/setting';
import { faults } from '../host/slices';
import { PickerLayer } from '../records/Picker';
import { DialogLayer } from '../ui/Dialog';
import { ErrorText } from '../ui/DraftEditor';
import { Icon } from '../ui/Icon';
import { handleKeys, isTyping } from '../ui/keys';
import { MenuLayer } from '../ui/Menu';
import { Empty } from '../ui/Page';
import { Button, Spinner } from '../ui/toolkit';
import { VIEWS } from '../views';
import { openSearch } from '../views/search';
import type { View } from '../views/view';
import './app.css';
import { Header } from './Header';
import { NoticeBar } from './NoticeBar';
import { SessionPicker } from './SessionPicker';
import { t } from './strings';
import { Tabs } from './Tabs';

// On the document, which still gets keys when nothing has the focus.
document.addEventListener('keydown', (event) => {
  const outsideText = isTyping(event) ? {} : { '/': openSearch, 'Mod+z': undo };
  if (!document.querySelector('dialog')) handleKeys(event, { 'Mod+f': openSearch, ...outsideText });
});

export function App() {
  if (!setting.value) return <Spinner />;
  return (
    <div class="app">
      {readOnly.value && <Untrusted />}
      {sessionId.value === undefined ? <NoSession /> : <Session />}
      <NoticeBar />
      <MenuLayer />
      <DialogLayer />
      <PickerLayer />
    </div>
  );
}

function Session() {
  const view = VIEWS.find(({ name }) => name === currentView.value) ?? VIEWS[0];
  return (
    <>
      <Header current={view} />
      <Tabs current={view} />
      <main aria-label={view.title()} data-view={view.name} tabIndex={-1}>
        {[...new Set(faults.value.values())].map((message) => (
          <ErrorText key={message} text={message} />
        ))}
        <Guarded key={`${placeKey.value}\n${view.name}`} view={view} />
      </main>
    </>
  );
}

/** One view's fault leaves the others usable. */
function Guarded({ view }: { readonly view: View }) {
  const [error, retry] = useErrorBoundary() as [unknown, () => void];
  if (!error) return <view.Content />;
  return (
    <Empty icon="error" title={t('broken')} text={error instanceof Error ? error.message : undefined}>
      <Button onClick={retry}>{t('retry')}</Button>
    </Empty>
  );
}

function NoSession() {
  const { place, projects = [] } = setting.value ?? {};
  if (!place) return <Empty icon="folder" title={t('noFolder')} text={t('noFolderText')} />;
  return (
    <main>
      <Empty icon="layers" title={t('noSession')} text={t('noSessionText')}>
        <Button disabled={readOnly.value} onClick={() => tell({ kind: 'command', name: 'carryover.newSession' })}>
          {t('newSession')}
        </Button>
        {projects.length > 1 && <SessionPicker />}
      </Empty>
    </main>
  );
}

const Untrusted = () => (
  <aside class="banner">
    <Icon name="shield" /> {t('readOnly')}{' '}
    <button type="button" class="link" onClick={() => tell({ kind: 'command', name: 'workbench.trust.manage' })}>
      {t('manageTrust')}
    </button>
  </aside>
);
