import type { Briefing } from '../../../core/briefing/briefing';
import type { SliceContext } from './slice';

/** From the action behind `carryover brief`, so that it cannot differ from what the hook delivers. */
export async function briefing({ read }: SliceContext, conversation: string): Promise<Briefing> {
  const { text, bytes, maxBytes, parts, kinds } = (await read('brief', { conversation })) as Briefing;
  return { text, bytes, maxBytes, parts, kinds };
}
