import { change } from '../../host/changes';
import { goTo } from '../../host/navigation';
import { act } from '../../host/requests';
import { readOnly } from '../../host/setting';
import { timeOf } from '../../language/time';
import { RecordCard } from '../../records/RecordCard';
import { nameOf } from '../../records/recordType';
import { Labelled } from '../../ui/Field';
import { Tag } from '../../ui/Tag';
import { Button } from '../../ui/toolkit';
import { openDecisionForm } from './DecisionForm';
import { DECISION, DECISION_FIELDS, type Decision } from './fields';
import { t } from './strings';

const OUTCOMES = { confirm: 'confirmed', reject: 'rejected', restore: 'restored' } as const;

function rule(decision: Decision, ruling: keyof typeof OUTCOMES): void {
  change(async () => {
    await act(`decision ${ruling}`, { id: decision.id });
    return { text: t(OUTCOMES[ruling], nameOf(decision)) };
  });
}

export function DecisionCard({ decision }: { readonly decision: Decision }) {
  const { status, by } = decision;
  const live = status !== 'superseded';
  const awaitsRuling = status === 'proposed' || (live && by === 'agent');
  return (
    <RecordCard
      type={DECISION}
      record={decision}
      fields={DECISION_FIELDS}
      pinnable={live}
      look={!live && 'retired'}
      tags={<Tags decision={decision} />}
      menu={[
        [
          live && { label: t('supersede'), icon: 'replace', run: () => openDecisionForm(decision) },
          live && !awaitsRuling && { label: t('retire'), icon: 'archive', run: () => rule(decision, 'reject') },
          !live && { label: t('restore'), icon: 'history', run: () => rule(decision, 'restore') },
        ],
      ]}
    >
      {decision.quote && (
        <Labelled label={t('quote')}>
          <q class="persons-words">{decision.quote}</q>
        </Labelled>
      )}
      {awaitsRuling && !readOnly.value && (
        <div class="buttons">
          <Button onClick={() => rule(decision, 'confirm')}>{t('confirm')}</Button>
          <Button secondary onClick={() => rule(decision, 'reject')}>
            {t('reject')}
          </Button>
        </div>
      )}
    </RecordCard>
  );
}

function Tags({ decision: { status, by, date = '', supersedes, supersededBy } }: { readonly decision: Decision }) {
  const show = (record: string) => () => goTo({ view: 'decisions', record });
  return (
    <>
      {timeOf(date) && <Tag>{timeOf(date)}</Tag>}
      {by && (
        <Tag icon={by === 'agent' ? 'hubot' : 'account'}>
          {by === 'agent' ? t('byAgent') : by === 'user' ? t('byUser') : by}
        </Tag>
      )}
      {status === 'proposed' && (
        <Tag icon="lightbulb" tone="warning">
          {t('proposed')}
        </Tag>
      )}
      {supersededBy && (
        <Tag icon="arrow-up" onClick={show(supersededBy)}>
          {t('supersededBy', supersededBy)}
        </Tag>
      )}
      {status === 'superseded' && !supersededBy && <Tag icon="archive">{t('retired')}</Tag>}
      {supersedes?.map((id) => (
        <Tag key={id} icon="arrow-down" onClick={show(id)}>
          {t('replaces', id)}
        </Tag>
      ))}
    </>
  );
}
