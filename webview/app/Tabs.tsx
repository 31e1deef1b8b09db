import { useLayoutEffect, useRef } from 'preact/hooks';
import { goTo } from '../host/navigation';
import { useSlice } from '../host/slices';
import { Icon } from '../ui/Icon';
import { handleKeys } from '../ui/keys';
import { MenuButton } from '../ui/Menu';
import { VIEWS } from '../views';
import type { View } from '../views/view';
import { t } from './strings';

/** From every title to bare icons. How many tabs there are depends on the session, so no width can be named in CSS. */
const FITS = ['titles', 'words', 'current', 'icons', 'tight'];
/** In a sidebar only some titles would fit, and the icons would jump about under the pointer. */
const NARROW = 440;

function fitOnOneLine(list: HTMLElement | null): void {
  const [first, last] = [list?.firstElementChild, list?.lastElementChild];
  if (!list || !first || !last) return;
  for (const fit of FITS.slice(innerWidth < NARROW ? FITS.indexOf('icons') : 0)) {
    list.dataset.fit = fit;
    if (first.getBoundingClientRect().top === last.getBoundingClientRect().top) return;
  }
}

export function Tabs({ current }: { readonly current: View }) {
  const used = useSlice('used');
  const views = VIEWS.filter(({ inHeader }) => !inHeader);
  const tabs = views.filter((view) => view === current || !view.onceUsed || used?.[view.name]);
  const unused = views.filter((view) => !tabs.includes(view));
  const place = Math.max(tabs.indexOf(current), 0);

  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const fit = (): void => fitOnOneLine(list.current);
    fit();
    void document.fonts.ready.then(fit);
    addEventListener('resize', fit);
    return () => removeEventListener('resize', fit);
  }, [tabs.length, current]);

  const show = (index: number) => (): void => {
    const view = tabs.at(index % tabs.length)?.name;
    goTo({ view });
    document.getElementById(`view-${view ?? ''}`)?.focus();
  };

  return (
    <nav class="tabs">
      <div
        ref={list}
        role="tablist"
        aria-label={t('views')}
        onKeyDown={(event) =>
          handleKeys(event, { ArrowRight: show(place + 1), ArrowLeft: show(place - 1), Home: show(0), End: show(-1) })
        }
      >
        {tabs.map((view, index) => (
          <button
            type="button"
            role="tab"
            key={view.name}
            id={`view-${view.name}`}
            title={view.title()}
            aria-label={view.title()}
            aria-selected={view === current}
            tabIndex={index === place ? 0 : -1}
            onClick={show(index)}
          >
            <Icon name={view.icon} />
            <span class="tab-title">{view.title()}</span>
          </button>
        ))}
      </div>
      {unused.length > 0 && (
        <MenuButton
          label={t('moreViews')}
          groups={() => [
            unused.map(({ name, icon, title }) => ({
              id: `view-${name}`,
              label: title(),
              icon,
              run: () => goTo({ view: name }),
            })),
          ]}
        />
      )}
    </nav>
  );
}
