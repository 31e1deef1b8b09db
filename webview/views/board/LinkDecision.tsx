import { readOnly } from '../../host/setting';
import { peekSlice } from '../../host/slices';
import { pickRecord } from '../../records/Picker';
import { setTickets } from '../../records/TicketLinks';
import { DECISION } from '../decisions/fields';
import type { Card } from './columns';
import { t } from './strings';

export function LinkDecision({ card, linked }: { readonly card: Card; readonly linked: readonly { id: string }[] }) {
  function link(id: string): void {
    // The picker has only just closed, so its slice is still held.
    const record = peekSlice('decisions')?.find((decision) => decision.id === id);
    const tickets = record?.tickets ?? [];
    if (record) setTickets({ type: DECISION, record, tickets }, [...tickets, card.id]);
  }
  const pick = (): void =>
    pickRecord({ title: t('linkDecision'), from: 'decisions', except: linked.map(({ id }) => id), onPick: link });
  return readOnly.value ? null : (
    <button type="button" class="link add-field" onClick={pick}>
      {t('linkDecision')}
    </button>
  );
}
