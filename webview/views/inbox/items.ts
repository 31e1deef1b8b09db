import type { SliceRow } from '../../../src/extension/dashboard/slices';
import { change } from '../../host/changes';
import { act, ask, placeOf } from '../../host/requests';
import { t } from './strings';

export type Item = SliceRow<'inbox'>;

/** The record that it is about, if that has an id that the files show. */
export const idOf = (item: Item): string | undefined => item.record ?? (item.derived ? undefined : item.id);

export function answer(item: Item, { label, action, input }: Item['answers'][number]): void {
  change(async () => {
    await ask({ kind: 'action', name: action, input }, placeOf(item.session));
    return { text: t('answered', label, idOf(item) ?? item.title) };
  });
}

/** By id, so that an item that came in a moment ago is not dismissed unseen. */
export function setDismissed(items: readonly Item[], dismissed: boolean): void {
  change(async () => {
    for (const session of new Set(items.map((item) => item.session))) {
      const id = items.flatMap((item) => (item.session === session ? item.id : []));
      await act('inbox dismiss', { id, undo: !dismissed }, placeOf(session));
    }
    return { text: t(dismissed ? 'dismissed' : 'broughtBack', items.length) };
  });
}
