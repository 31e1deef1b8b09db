import { change } from '../host/changes';
import { goTo } from '../host/navigation';
import { readOnly } from '../host/setting';
import { useSlice } from '../host/slices';
import { Labelled } from '../ui/Field';
import { IconButton } from '../ui/Icon';
import { TitleText } from '../ui/Markdown';
import { asSeen } from '../ui/shapes';
import { t as common } from '../ui/strings';
import { pickRecord } from './Picker';
import { editField, type Recorded, type RecordType } from './recordType';
import { t } from './strings';

interface Linking {
  readonly type: RecordType;
  readonly record: Recorded;
  readonly tickets: readonly string[];
}

export const setTickets = ({ type, record, tickets }: Linking, next: readonly string[]): void =>
  change(() => editField(type, record, 'ticket', next, asSeen(tickets)));

export function linkTicket(linking: Linking): void {
  const { tickets } = linking;
  pickRecord({
    title: t('linkTicket'),
    from: 'tickets',
    except: tickets,
    onPick: (id) => setTickets(linking, [...tickets, id]),
  });
}

/** The tickets that a record belongs to. They are picked, so that no id has to be known. */
export function TicketLinks(linking: Linking) {
  const cards = useSlice('tickets');
  const { tickets } = linking;
  return (
    <Labelled label={common('tickets')}>
      {tickets.map((id) => (
        <div class="ticket-link" key={id}>
          <button type="button" class="row-link" onClick={() => goTo({ view: 'board', record: id })}>
            <span class="id">{id}</span>
            <span>
              <TitleText text={cards?.find((card) => card.id === id)?.title ?? ''} />
            </span>
          </button>
          {!readOnly.value && (
            <IconButton
              icon="close"
              label={t('unlink', id)}
              onClick={() =>
                setTickets(
                  linking,
                  tickets.filter((other) => other !== id),
                )
              }
            />
          )}
        </div>
      ))}
      {!readOnly.value && (
        <button type="button" class="link" onClick={() => linkTicket(linking)}>
          {t('linkTicket')}
        </button>
      )}
    </Labelled>
  );
}
