import type { ComponentChildren } from 'preact';
import type { Criterion } from '../../../src/core/documents/tickets/detail';
import { change } from '../../host/changes';
import { act } from '../../host/requests';
import { readOnly } from '../../host/setting';
import { editField } from '../../records/recordType';
import { draftsIn } from '../../ui/drafts';
import { Editable, Labelled } from '../../ui/Field';
import { TitleText } from '../../ui/Markdown';
import { Checkbox } from '../../ui/toolkit';
import type { Card } from './columns';
import { QuickAdd } from './QuickAdd';
import { TICKET } from './state';
import { t } from './strings';

interface ListProps {
  readonly card: Card;
  readonly field: 'criterion' | 'note';
}

interface ItemProps extends ListProps {
  readonly text: string;
  /** It was reworded or removed while the person typed, so what they save is added. */
  readonly gone?: boolean;
  readonly children?: ComponentChildren;
}

/** An item is known by its text, since the agent may add others above it. */
const Item = ({ card, field, text, gone, children }: ItemProps) => (
  <Editable
    name={{ view: 'board', record: card.key, field: `${field} ${text}` }}
    label={`“${text}”`}
    shape="line"
    hint={t('emptyRemoves')}
    value={gone ? '' : text}
    save={(typed, was) => editField(TICKET, card, field, field === 'note' ? typed : [typed].flat(), was || undefined)}
  >
    {children}
  </Editable>
);

/** Below a list: what was being typed into items that are gone, and the line that adds one. */
function ListEnd({ card, field, texts }: ListProps & { readonly texts: readonly string[] }) {
  if (readOnly.value) return null;
  const orphans = draftsIn('board').filter(
    (draft) =>
      draft.record === card.key &&
      draft.field === `${field} ${draft.base}` &&
      draft.text !== draft.base &&
      !texts.some((text) => text === draft.base || text === draft.text.trim()),
  );
  return (
    <>
      {orphans.map(({ base }) => (
        <Item key={base} {...{ card, field }} text={base} gone />
      ))}
      <QuickAdd
        name={`${field} ${card.key}`}
        label={t(`add ${field}`)}
        add={(text) => editField(TICKET, card, field, field === 'note' ? text : [text], undefined)}
      />
    </>
  );
}

function tick({ id }: Card, { text }: Criterion, number: number, checked: boolean): void {
  change(async () => {
    await act('ticket check', { id, number, undo: !checked, was: text });
    return { text: t(checked ? 'ticked' : 'cleared', text) };
  });
}

export function Criteria({ card, criteria }: { readonly card: Card; readonly criteria: readonly Criterion[] }) {
  const boxes = (areSubtasks: boolean) =>
    criteria.flatMap((criterion, index) =>
      Boolean(criterion.subtask) === areSubtasks ? (
        <Item key={`${index} ${criterion.text}`} card={card} field="criterion" text={criterion.text}>
          <Checkbox
            checked={criterion.checked}
            disabled={readOnly.value}
            onChange={(checked) => tick(card, criterion, index + 1, checked)}
          >
            <TitleText text={criterion.text} />
          </Checkbox>
        </Item>
      ) : (
        []
      ),
    );
  const [subtasks, checks] = [boxes(true), boxes(false)];
  return (
    <>
      {subtasks.length > 0 && (
        <Labelled label={t('subtasks')}>
          <div class="criteria">{subtasks}</div>
        </Labelled>
      )}
      {(checks.length > 0 || !readOnly.value) && (
        <Labelled label={t('criteria')}>
          <div class="criteria">
            {checks}
            <ListEnd card={card} field="criterion" texts={criteria.map(({ text }) => text)} />
          </div>
        </Labelled>
      )}
    </>
  );
}

export function Notes({ card, notes }: { readonly card: Card; readonly notes: readonly string[] }) {
  if (readOnly.value && notes.length === 0) return null;
  return (
    <Labelled label={t('notes')}>
      <div class="criteria">
        {notes.map((text, index) => (
          <Item key={`${index} ${text}`} card={card} field="note" text={text} />
        ))}
        <ListEnd card={card} field="note" texts={notes} />
      </div>
    </Labelled>
  );
}
