import type { ActionInput } from '../../../src/actions';
import { act } from '../../host/requests';
import { readOnly } from '../../host/setting';
import { useSlice } from '../../host/slices';
import { Problems } from '../../records/Problems';
import { OpenFileButton } from '../../records/RecordList';
import { addedAndShown } from '../../records/recordType';
import { Form, isFormOpen, openForm } from '../../ui/Form';
import { IconButton } from '../../ui/Icon';
import { Empty, Scrolled, Toolbar } from '../../ui/Page';
import { Button, Spinner } from '../../ui/toolkit';
import { dispatch } from '../timeline/Step';
import type { View } from '../view';
import { Budget } from './Budget';
import './evidence.css';
import { Gates } from './Gates';
import { RECORD, Records, Stale } from './Records';
import { t } from './strings';

export const EVIDENCE: View = {
  name: 'evidence',
  title: () => t('evidence'),
  icon: 'beaker',
  Content: EvidenceView,
};

const SHARED_FIELDS = [
  { key: 'scope', label: t('scope'), shape: 'line' },
  { key: 'expires', label: t('expiry'), shape: 'line', placeholder: t('expiryHint') },
] as const;
const PIN_FIELDS = [
  { key: 'path', label: t('path'), shape: 'line', required: true },
  { key: 'reason', label: t('reason'), shape: 'line', required: true },
  ...SHARED_FIELDS,
] as const;
const FACT_FIELDS = [
  { key: 'text', label: t('fact'), shape: 'line', required: true },
  { key: 'source', label: t('path'), shape: 'line', required: true },
  ...SHARED_FIELDS,
] as const;

const pin = async (input: ActionInput<'pin'>) => addedAndShown(RECORD, await act('pin', input));
const addFact = async (input: ActionInput<'fact add'>) => addedAndShown(RECORD, await act('fact add', input));
const openPin = (): void => openForm('pin', 'path');

function EvidenceView() {
  const [evidence, plan, problems] = [useSlice('evidence'), useSlice('plan'), useSlice('problems', 'evidence')];
  if (!evidence || !plan || !problems) return <Spinner />;
  const hasRecords = evidence.workingSet.total + evidence.facts.total + evidence.questions.total > 0;
  const isEmpty =
    !hasRecords && !evidence.hypothesis && !problems.unreadable && plan.gates.length === 0 && !plan.budget;
  return (
    <div class="page">
      <Toolbar title={t('evidence')}>
        {!readOnly.value && (
          <>
            <IconButton icon="pin" label={t('pin')} onClick={openPin} />
            <IconButton icon="add" label={t('addFact')} onClick={() => openForm('fact', 'text')} />
            <IconButton icon="hubot" label={t('dispatch')} onClick={() => dispatch()} />
          </>
        )}
        {hasRecords && <OpenFileButton document="evidence" />}
      </Toolbar>
      <Problems document="evidence" />
      <Form name="pin" title={t('pin')} fields={PIN_FIELDS} submit={pin} />
      <Form name="fact" title={t('addFact')} fields={FACT_FIELDS} submit={addFact} />
      {isEmpty && !isFormOpen('pin') && !isFormOpen('fact') && (
        <Empty icon={EVIDENCE.icon} title={t('emptyTitle')} text={t('emptyText')}>
          {!readOnly.value && <Button onClick={openPin}>{t('pin')}</Button>}
        </Empty>
      )}
      <Scrolled name="evidence">
        <Stale stale={evidence.stale} />
        <div class="evidence-columns">
          <div>
            <Gates />
            <Budget />
          </div>
          <div>
            <Records {...evidence} />
          </div>
        </div>
      </Scrolled>
    </div>
  );
}
