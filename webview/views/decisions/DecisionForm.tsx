import type { ActionInput } from '../../../src/actions';
import type { Change } from '../../host/changes';
import { remembered, type Remembered } from '../../host/memory';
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

async function addDecision(input: NewDecision): Promise<Change> {
  const decision = await act('decision add', input);
  const change = addedAndShown(DECISION, decision);
  return {
    ...change,
    async undo() {
      // Brings back what it superseded.
      await act('decision reject', { id: decision.id });
      await change.undo?.();
    },
  };
}

/** The form on show. Each decision that is superseded has its own, so that none starts with another's text. */
const currentForm = (): Remembered<string> => remembered('decision form', 'decisions');

export function openDecisionForm(superseded?: Decision): void {
  const name = superseded ? `supersede ${superseded.id}` : 'decisions';
  currentForm().value = name;
  openForm(name, 'title', superseded && { supersedes: superseded.id, path: superseded.paths?.join('\n') ?? '' });
}

export function DecisionForm() {
  const name = currentForm().value;
  return <Form<NewDecision> key={name} name={name} title={t('new')} fields={FORM_FIELDS} submit={addDecision} />;
}
