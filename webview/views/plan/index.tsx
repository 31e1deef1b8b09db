import type { ActionInput } from '../../../src/actions';
import type { Gate, Plan } from '../../../src/core/documents/plan/plan';
import { act } from '../../host/requests';
import { useSlice } from '../../host/slices';
import { DeliveryTag } from '../../records/DeliveryTag';
import { Problems } from '../../records/Problems';
import { OpenFileButton } from '../../records/RecordList';
import { Field, Labelled, Shown } from '../../ui/Field';
import { Icon } from '../../ui/Icon';
import { Scrolled, Toolbar } from '../../ui/Page';
import type { FieldValue, Shape } from '../../ui/shapes';
import { Spinner } from '../../ui/toolkit';
import type { View } from '../view';
import { gateInput, gateLine, readGateLine } from './gateLines';
import './plan.css';
import { t } from './strings';

export const PLAN: View = { name: 'plan', title: () => t('plan'), icon: 'target', Content: PlanView };

interface PlanField {
  readonly key: keyof ActionInput<'plan set'>;
  readonly label: string;
  readonly shape: Shape;
  readonly of: (plan: Plan) => FieldValue;
  readonly hint?: string;
}

const SECTIONS: readonly { title: string; icon: string; fields: readonly PlanField[] }[] = [
  {
    title: t('aim'),
    icon: 'target',
    fields: [
      { key: 'goal', label: t('goal'), shape: 'text', of: (p) => p.goal },
      { key: 'doneWhen', label: t('doneWhen'), shape: 'lines', of: (p) => p.doneWhen },
    ],
  },
  {
    title: t('scope'),
    icon: 'folder-active',
    fields: [
      { key: 'allow', label: t('allowedPaths'), shape: 'code', of: (p) => p.scope.paths, hint: t('pathsHint') },
      { key: 'scopeNote', label: t('scopeNotes'), shape: 'lines', of: (p) => p.scope.notes },
    ],
  },
  {
    title: t('forbidden'),
    icon: 'circle-slash',
    fields: [
      { key: 'forbid', label: t('forbiddenPaths'), shape: 'code', of: (p) => p.forbidden.paths, hint: t('pathsHint') },
      { key: 'forbiddenNote', label: t('forbiddenNotes'), shape: 'lines', of: (p) => p.forbidden.notes },
    ],
  },
  {
    title: t('gates'),
    icon: 'verified',
    fields: [
      { key: 'gate', label: t('commands'), shape: 'code', of: (p) => p.gates.map(gateLine), hint: t('gatesHint') },
    ],
  },
];

function readGates(lines: FieldValue): Gate[] {
  const gates: Gate[] = [];
  for (const line of [lines].flat()) {
    const gate = readGateLine(line);
    if (!gate) throw new Error(t('badGate', line));
    if (gates.some(({ name }) => name === gate.name)) throw new Error(t('gateTwice', gate.name));
    gates.push(gate);
  }
  return gates;
}

function setField({ key }: PlanField, value: FieldValue, was: string, { gates }: Plan): Promise<unknown> {
  return act('plan set', { ...(key === 'gate' ? gateInput(readGates(value), gates) : { [key]: value }), was });
}

function PlanView() {
  const plan = useSlice('plan');
  if (!plan) return <Spinner />;
  return (
    <div class="page">
      <Toolbar title={t('plan')}>
        <DeliveryTag kind="plan" />
        <OpenFileButton document="plan" />
      </Toolbar>
      <Problems document="plan" />
      <Scrolled name="plan">
        {SECTIONS.map(({ title, icon, fields }) => (
          <section class="record plan-section" key={title}>
            <h3>
              <Icon name={icon} /> {title}
            </h3>
            {fields.map((field) => (
              <Field
                key={field.key}
                name={{ view: 'plan', record: 'plan', field: field.key }}
                label={field.label}
                shape={field.shape}
                hint={field.hint}
                value={field.of(plan)}
                save={async (value, was) => {
                  await setField(field, value, was, plan);
                  return { text: t('changed') };
                }}
              />
            ))}
          </section>
        ))}
        {plan.other.length > 0 && (
          <section class="record plan-section">
            <h3>
              <Icon name="note" /> {t('other')}
            </h3>
            {plan.other.map(({ heading, entries }, index) => (
              <Labelled key={index} label={heading || t('notes')}>
                <Shown shape="lines" value={entries} />
              </Labelled>
            ))}
          </section>
        )}
      </Scrolled>
    </div>
  );
}
