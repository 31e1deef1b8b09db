import { tell } from '../../host/requests';
import { readOnly } from '../../host/setting';
import { useSlice } from '../../host/slices';
import { dayAndTimeOf } from '../../language/time';
import { Problems } from '../../records/Problems';
import { OpenFileButton } from '../../records/RecordList';
import { Icon } from '../../ui/Icon';
import { Tag } from '../../ui/Tag';
import { Button } from '../../ui/toolkit';
import { Row, Section } from './Section';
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
    <Tag icon="debug-restart" tone="info" title={t('finished')} onClick={() => dispatch('implementer')}>
      {t('fresh')}
    </Tag>
  );
}

export function Steps() {
  const steps = useSlice('steps');
  if (!steps) return null;
  return (
    <>
      <Problems document="steps" />
      <Section title={t('steps')} icon="list-ordered" list={steps} tools={<OpenFileButton document="steps" />}>
        {steps.rows.map(({ id, command, status, note, date, outcome }, index) => (
          <Row key={id} id={id}>
            <div class="evidence-head">
              <Icon {...LOOKS[outcome]} />
              <span class="grow">
                <strong>{command}</strong> {status} {note && <span class="muted">{note}</span>}
              </span>
              <Tag>{dayAndTimeOf(date)}</Tag>
            </div>
            {index === 0 && steps.offersReset && !readOnly.value && <Offer />}
          </Row>
        ))}
      </Section>
    </>
  );
}

const Offer = () => (
  <>
    <p class="muted">{t('finished')}</p>
    <div class="buttons">
      <Button onClick={() => dispatch('implementer')}>{t('fresh')}</Button>
      <Button secondary onClick={() => dispatch('evaluator')}>
        {t('evaluate')}
      </Button>
    </div>
  </>
);
