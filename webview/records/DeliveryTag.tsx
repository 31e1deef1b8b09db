import { useSlice } from '../host/slices';
import { Tag } from '../ui/Tag';
import { t } from './strings';

/** Whether the running agents have been told of a record's last edit. The plan has no id. */
export function DeliveryTag({ kind, id = '' }: { readonly kind: string; readonly id?: string }) {
  const row = useSlice('deliveries')?.find(({ key }) => key === `${kind}:${id}`);
  if (!row) return null;
  const { waiting, delivered } = row;
  if (waiting === 0)
    return (
      <Tag icon="check-all" tone="good" title={t('deliveredHint')}>
        {t('delivered')}
      </Tag>
    );
  return (
    <Tag icon="mail" tone="warning" title={t('waitingHint')}>
      {delivered > 0 ? t('partlyDelivered', delivered, delivered + waiting) : t('waiting')}
    </Tag>
  );
}
