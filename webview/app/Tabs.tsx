import { goTo } from '../host/navigation';
import { Icon } from '../ui/Icon';
import { handleKeys } from '../ui/keys';
import { openMenu, type MenuGroups } from '../ui/Menu';
import { MORE, TABS } from '../views';
import type { View } from '../views/view';
import { t } from './strings';

const show = (index: number) => (): void => {
  const view = TABS.at(index % TABS.length)?.name;
  goTo({ view });
  document.getElementById(`view-${view ?? ''}`)?.focus();
};

const moreMenu = (current: View): MenuGroups =>
  MORE.map((group) =>
    group.map((view) => ({
      id: `view-${view.name}`,
      label: view.title(),
      icon: view === current ? 'check' : view.icon,
      run: () => goTo({ view: view.name }),
    })),
  );

export function Tabs({ current }: { readonly current: View }) {
  const place = Math.max(TABS.indexOf(current), 0);
  return (
    <nav class="tabs">
      <div
        role="tablist"
        aria-label={t('views')}
        onKeyDown={(event) =>
          handleKeys(event, { ArrowRight: show(place + 1), ArrowLeft: show(place - 1), Home: show(0), End: show(-1) })
        }
      >
        {TABS.map((view, index) => (
          <button
            type="button"
            role="tab"
            class="tab"
            key={view.name}
            id={`view-${view.name}`}
            aria-selected={view === current}
            tabIndex={index === place ? 0 : -1}
            onClick={show(index)}
          >
            <Icon name={view.icon} />
            <span class="truncate">{view.title()}</span>
          </button>
        ))}
      </div>
      <button
        type="button"
        class="tab more"
        aria-haspopup="menu"
        aria-current={MORE.flat().includes(current)}
        onClick={(event) => openMenu(event, moreMenu(current))}
      >
        {t('more')}
        <Icon name="chevron-down" />
      </button>
    </nav>
  );
}
