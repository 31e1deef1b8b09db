import type { ActionOutput } from '../../../actions';
import type { SliceContext } from './slice';

/** Through `carryover brief --all`, which calls the very functions that the hook does. */
export async function briefing({ read }: SliceContext, conversation: string) {
  const output = (await read('brief', { conversation, all: true })) as ActionOutput<'brief'>;
  const { text, bytes, maxBytes, parts, kinds, said } = output;
  return { text, bytes, maxBytes, parts, kinds, said };
}
