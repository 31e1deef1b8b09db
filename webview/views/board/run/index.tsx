import { tell } from '../../../host/requests';
import { readOnly } from '../../../host/setting';
import { useSlice } from '../../../host/slices';
import { IconButton } from '../../../ui/Icon';
import { Tag } from '../../../ui/Tag';
import type { Card } from '../columns';
import { t } from './strings';

/** Stop while a run is at work, and Run when a ticket is ready for one. */
export function RunButton({ cards }: { readonly cards: readonly Card[] }) {
  const isRunning = Boolean(useSlice('run'));
  const isAnyReady = cards.some(({ status, waitsFor }) => status === 'todo' && !waitsFor?.length);
  if (readOnly.value || !(isRunning || isAnyReady)) return null;
  const name = isRunning ? 'carryover.stopRun' : 'carryover.runBoard';
  return (
    <IconButton
      id="run"
      icon={isRunning ? 'debug-stop' : 'play'}
      label={t(isRunning ? 'stopHint' : 'runHint')}
      onClick={() => tell({ kind: 'command', name })}
    >
      {t(isRunning ? 'stop' : 'run')}
    </IconButton>
  );
}

export function TryTag({ card }: { readonly card: Card }) {
  const { tries = 0, current } = useSlice('run') ?? {};
  if (current?.ticket !== card.id) return null;
  const { phase, gate = '', failedGate } = current;
  const doing = { work: failedGate && t('afterGate', failedGate), gate: t('inGate', gate), review: t('inReview') }[
    phase
  ];
  return (
    <Tag icon="sync" tone={phase === 'work' && failedGate ? 'warning' : 'info'}>
      {[t('try', current.try, Math.max(tries, current.try)), doing].filter(Boolean).join(' · ')}
    </Tag>
  );
}
