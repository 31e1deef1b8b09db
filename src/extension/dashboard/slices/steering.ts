import { splitKey } from '../../../core/briefing/keys';
import { deliveries as deliveriesOf } from '../../../session/steering/pending';
import type { SliceContext } from './slice';

export interface DeliveryRow {
  /** `kind:id`, as the hook names it. A ticket's description counts as the ticket. */
  readonly key: string;
  /** Running conversations that have yet to be told. */
  readonly waiting: number;
  readonly delivered: number;
}

function recordOf(key: string): string {
  const [kind, id] = splitKey(key);
  return kind === 'description' ? `ticket:${id}` : key;
}

/** The records whose last edit is on its way to a running conversation, or has lately reached one. */
export function deliveries({ session }: SliceContext): DeliveryRow[] {
  const rows = new Map<string, DeliveryRow>();
  for (const conversation of deliveriesOf(session)) {
    const waiting = new Set(conversation.waiting.map(recordOf));
    for (const key of new Set([...waiting, ...conversation.delivered.map(recordOf)])) {
      const row = rows.get(key) ?? { key, waiting: 0, delivered: 0 };
      const state = waiting.has(key) ? 'waiting' : 'delivered';
      rows.set(key, { ...row, [state]: row[state] + 1 });
    }
  }
  return [...rows.values()];
}
