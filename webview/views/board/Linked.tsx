import { goTo } from '../../host/navigation';
import { Labelled } from '../../ui/Field';
import { TitleText } from '../../ui/Markdown';
import { t } from './strings';

const SHOWN = 20;

interface LinkedProps {
  readonly label: string;
  readonly view: string;
  readonly records: readonly { readonly id: string; readonly title: string; readonly retired?: boolean }[];
}

export function Linked({ label, view, records }: LinkedProps) {
  if (records.length === 0) return null;
  return (
    <Labelled label={label}>
      {records.slice(0, SHOWN).map(({ id, title, retired }, index) => (
        <button type="button" class="row-link" key={index} onClick={() => goTo({ view, record: id })}>
          <span class="id">{id}</span>
          <span class={retired ? 'struck' : ''}>
            <TitleText text={title} />
          </span>
        </button>
      ))}
      {records.length > SHOWN && <span class="muted">{t('andMore', records.length - SHOWN)}</span>}
    </Labelled>
  );
}
