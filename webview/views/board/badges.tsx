import type { FunctionComponent } from 'preact';
import { useSlice } from '../../host/slices';
import { ConversationTag } from '../../records/ConversationTag';
import { DeliveryTag } from '../../records/DeliveryTag';
import { Tag } from '../../ui/Tag';
import { useTodos } from './AgentWork';
import { holderOf } from './cardCommands';
import { isOpen, type Card } from './columns';
import { TryTag } from './run';
import { SubtaskCount } from './Grouping';
import { t } from './strings';

interface BadgeProps {
  readonly card: Card;
  /** On a card it is -1: the card is one stop, and its menu has every command. */
  readonly tabIndex?: number;
}

function Dependencies({ card }: BadgeProps) {
  if (!isOpen(card)) return null;
  if (card.waitsFor?.length)
    return (
      <Tag icon="watch" tone="warning">
        {t('waitsFor', card.waitsFor.join(', '))}
      </Tag>
    );
  return card.status === 'todo' && card.after?.length ? (
    <Tag icon="check" tone="good" title={t('readyHint')}>
      {t('ready')}
    </Tag>
  ) : null;
}

function CriteriaCount({ card }: BadgeProps) {
  const { checked = 0, total = 0 } = useSlice('criteriaCount', card.key) ?? {};
  return total > 0 ? (
    <Tag icon="checklist" tone={checked === total ? 'good' : undefined} title={t('criteriaMet', checked, total)}>
      {checked}/{total}
    </Tag>
  ) : null;
}

const Criteria = ({ card }: BadgeProps) => (card.hasBody ? <CriteriaCount card={card} /> : null);

function Holder({ card, tabIndex }: BadgeProps) {
  const holder = holderOf(card, useSlice('conversations'));
  return holder ? (
    <ConversationTag conversation={holder} tabIndex={tabIndex} shows={tabIndex ? 'agent' : 'name'} />
  ) : null;
}

function CurrentTodo({ card }: BadgeProps) {
  const todos = useTodos(card);
  const next = todos.find(({ status }) => status === 'doing') ?? todos.find(({ status }) => status !== 'done');
  if (!next || !isOpen(card)) return null;
  const done = todos.filter(({ status }) => status === 'done').length;
  return (
    <Tag icon="list-ordered" title={t('todosDone', done, todos.length)}>
      {done}/{todos.length} {next.text}
    </Tag>
  );
}

const Delivery = ({ card }: BadgeProps) => <DeliveryTag kind="ticket" id={card.id} />;

/** Each draws nothing while it has nothing to say. */
const BADGES: readonly FunctionComponent<BadgeProps>[] = [
  TryTag,
  Dependencies,
  SubtaskCount,
  Criteria,
  Holder,
  CurrentTodo,
  Delivery,
];

export const Badges = (props: BadgeProps) => (
  <>
    {BADGES.map((Badge, index) => (
      <Badge key={index} {...props} />
    ))}
  </>
);
