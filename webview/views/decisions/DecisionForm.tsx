import type { ActionInput } from '../../../src/actions';
import { act } from '../../host/requests';
import { addedAndShown } from '../../records/recordType';
import { Form, openForm, type FieldSpec } from '../../ui/Form';
import { t as common } from '../../ui/strings';
import { DECISION, DECISION_FIELDS, type Decision } from './fields';
import { t } from './strings';

type NewDecision = ActionInput<'decision add'>;

/** What the briefing and the guards use. The rest is added on the card. */
const FORM_FIELDS = [
  { key: 'title', label: common('title'), shape: 'line', required: true, placeholder: t('titleHint') },
  ...DECISION_FIELDS.filter(({ key }) => ['why', 'path', 'avoid', 'supersedes'].includes(key)),
] as readonly FieldSpec<keyof NewDecision>[];

const addDecision = async (input: NewDecision) => addedAndShown(DECISION, await act('decision add', input));

export const openDecisionForm = (superseded?: Decision): void =>
  openForm('decisions', 'title', superseded && { supersedes: superseded.id, path: superseded.paths?.join('\n') ?? '' });

export const DecisionForm = () => (
  <Form<NewDecision> name="decisions" title={t('new')} fields={FORM_FIELDS} submit={addDecision} />
);
