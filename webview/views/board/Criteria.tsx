import type { Criterion } from '../../../src/core/documents/tickets/detail';
import { change, type Change } from '../../host/changes';
import { act, ask } from '../../host/requests';
import { readOnly } from '../../host/setting';
import { peekSlice } from '../../host/slices';
import { editField } from '../../records/recordType';
import { Labelled } from '../../ui/Field';
import { TitleText } from '../../ui/Markdown';
import { Checkbox } from '../../ui/toolkit';
import type { Card } from './columns';
import { withCriterion } from './criterionText';
import { QuickAdd } from './QuickAdd';
import { TICKET } from './state';
import { t } from './strings';

function tick({ id }: Card, { text }: Criterion, number: number, checked: boolean): void {
  change(async () => {
    await act('ticket check', { id, number, undo: !checked });
    return { text: t(checked ? 'ticked' : 'cleared', text) };
  });
}

async function addCriterion(card: Card, text: string): Promise<Change> {
  // The whole body is written, so it must be the one that is in the file now.
  await ask({ kind: 'refresh' });
  const body = peekSlice('ticketDetail', card.key)?.body;
  if (body === undefined) throw new Error(t('closedTooSoon'));
  return editField(TICKET, card, 'body', withCriterion(body, text));
}

export function Criteria({ card, criteria }: { readonly card: Card; readonly criteria: readonly Criterion[] }) {
  if (readOnly.value && criteria.length === 0) return null;
  return (
    <Labelled label={t('criteria')}>
      <div class="criteria">
        {criteria.map((criterion, index) => (
          <Checkbox
            key={`${index} ${criterion.text}`}
            checked={criterion.checked}
            disabled={readOnly.value}
            onChange={(checked) => tick(card, criterion, index + 1, checked)}
          >
            <TitleText text={criterion.text} />
          </Checkbox>
        ))}
        {!readOnly.value && (
          <QuickAdd name={`criterion ${card.key}`} label={t('addCriterion')} add={(text) => addCriterion(card, text)} />
        )}
      </div>
    </Labelled>
  );
}
