import type { ActionInput } from '../../../src/actions';
import type { Change } from '../../host/changes';
import { goToSession } from '../../host/navigation';
import { act, placeOf } from '../../host/requests';
import { peekSlice } from '../../host/slices';
import { t } from './strings';

export type NewSession = ActionInput<'session new'>;

/** The command would complete a session that exists, where a person who typed its name meant a new one. */
export async function makeSession(input: NewSession): Promise<Change> {
  if (peekSlice('overview')?.some(({ key }) => key.toLowerCase() === input.id.normalize('NFC').toLowerCase()))
    throw new Error(t('exists', input.id));
  const { id } = await act('session new', input, placeOf(undefined));
  goToSession(id, { view: 'board' });
  return { text: t('made', id), leadsTo: id };
}
