import { change } from '../../host/changes';
import { act } from '../../host/requests';
import { readOnly } from '../../host/setting';
import { useSlice } from '../../host/slices';
import { language } from '../../language/translate';
import { IconButton } from '../../ui/Icon';
import { Meter } from '../../ui/Page';
import { Section } from './Section';
import { t } from './strings';

function lengthOf(seconds: number, limit: number): string {
  const [unit, size] = limit >= 120 ? ['minute', 60] : ['second', 1];
  return new Intl.NumberFormat(language(), { style: 'unit', unit }).format(Math.floor(seconds / size));
}

function reset(): void {
  change(async () => {
    await act('budget reset', {});
    return { text: t('budgetReset') };
  });
}

export function Budget() {
  const { actions, seconds } = useSlice('budget') ?? {};
  const meters = [
    actions && { ...actions, label: t('actionsLeft', actions.left, actions.limit) },
    seconds && {
      ...seconds,
      label: t('timeLeft', lengthOf(seconds.left, seconds.limit), lengthOf(seconds.limit, seconds.limit)),
    },
  ].flatMap((meter) => meter ?? []);
  if (meters.length === 0) return null;
  const tools = !readOnly.value && <IconButton icon="debug-restart" label={t('resetBudget')} onClick={reset} />;
  return (
    <Section title={t('budget')} icon="dashboard" tools={tools} urgent={meters.some(({ left }) => left === 0)}>
      {meters.map(({ left, limit, label }, index) => (
        <div class="evidence-budget" key={index}>
          <Meter value={left} max={limit} label={label} />
          <span aria-hidden="true">{label}</span>
        </div>
      ))}
    </Section>
  );
}
