import type { SliceValue } from '../../../src/extension/dashboard/slices';
import { tell } from '../../host/requests';
import { readOnly } from '../../host/setting';
import { useSlice } from '../../host/slices';
import { timeOf } from '../../language/time';
import { Icon } from '../../ui/Icon';
import { Tag } from '../../ui/Tag';
import { Button } from '../../ui/toolkit';
import { t } from './strings';

const LOOKS = {
  finished: { name: 'pass', class: 'good' },
  failed: { name: 'error', class: 'bad' },
  open: { name: 'circle-large' },
};

export const dispatch = (role?: string): void => tell({ kind: 'command', name: 'carryover.dispatch', role });

/** In the header, from a finished step until a conversation has begun after it. */
export function FreshConversation() {
  if (!useSlice('steps')?.offersReset || readOnly.value) return null;
  return (
    <Tag icon="debug-restart" tone="info" title={t('stepFinished')} onClick={() => dispatch('implementer')}>
      {t('fresh')}
    </Tag>
  );
}

export function Step({ step }: { readonly step: SliceValue<'steps'>['rows'][number] }) {
  const { id, command, status, note, date, outcome } = step;
  const steps = useSlice('steps');
  const offersReset = steps?.offersReset && steps.rows[0]?.id === id && !readOnly.value;
  return (
    <article class="happening" data-record={id} data-focus tabIndex={0}>
      <Icon {...LOOKS[outcome]} />
      <div>
        <p>
          <strong>{command}</strong> {status} {note && <span class="muted">{note}</span>}
        </p>
        {offersReset && (
          <>
            <p class="muted">{t('stepFinished')}</p>
            <div class="buttons">
              <Button onClick={() => dispatch('implementer')}>{t('fresh')}</Button>
              <Button secondary onClick={() => dispatch('evaluator')}>
                {t('evaluate')}
              </Button>
            </div>
          </>
        )}
      </div>
      <p class="muted small">{[timeOf(date), t('step')].filter(Boolean).join(' · ')}</p>
    </article>
  );
}
