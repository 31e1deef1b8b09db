import type { Briefing } from '../../../core/briefing/briefing';
import type { SliceContext } from './slice';

/** Through `carryover brief`, which calls the very function that the hook does. */
export async function briefing({ read }: SliceContext, conversation: string): Promise<Briefing> {
  const { text, bytes, maxBytes, parts, kinds } = (await read('brief', { conversation })) as Briefing;
  return { text, bytes, maxBytes, parts, kinds };
}
