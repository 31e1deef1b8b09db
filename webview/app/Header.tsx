import { goTo } from '../host/navigation';
import { useSlice } from '../host/slices';
import { formatNumber } from '../language/translate';
import { IconButton } from '../ui/Icon';
import { TitleText } from '../ui/Markdown';
import { IN_HEADER } from '../views';
import type { View } from '../views/view';
import { HEADER_FACTS } from './facts';
import { SessionPicker } from './SessionPicker';
import { t } from './strings';

export function Header({ current }: { readonly current: View }) {
  const goal = useSlice('plan')?.goal;
  return (
    <header class="header">
      <h1>
        <SessionPicker />
      </h1>
      <div class="header-views">
        {IN_HEADER.map((view) => (
          <ViewButton key={view.name} view={view} pressed={view === current} />
        ))}
      </div>
      <button type="button" class={goal ? 'goal' : 'goal muted'} title={goal} onClick={() => goTo({ view: 'plan' })}>
        <span class="clamp">{goal === '' ? t('noGoal') : <TitleText text={goal ?? '\u00a0'} />}</span>
      </button>
      <div class="facts">
        {HEADER_FACTS.map((Fact, index) => (
          <Fact key={index} />
        ))}
      </div>
    </header>
  );
}

function ViewButton({ view, pressed }: { readonly view: View; readonly pressed: boolean }) {
  const count = view.useCount?.() ?? 0;
  return (
    <IconButton
      id={`view-${view.name}`}
      icon={view.icon}
      label={count > 0 ? t('withCount', view.title(), count) : view.title()}
      pressed={pressed}
      onClick={view.open ?? (() => goTo({ view: view.name }))}
    >
      {count > 0 && <span class="attention">{formatNumber(count)}</span>}
    </IconButton>
  );
}
