import type { ActionOutput } from '../../../actions';
import type { SliceContext } from './slice';

const MAX_HITS = 200;

async function find({ read }: SliceContext, text: string, all: boolean) {
  if (!text.trim()) return { total: 0, hits: [] };
  const { total, hits } = (await read('search', { text, all, limit: MAX_HITS })) as ActionOutput<'search'>;
  return { total, hits: hits.map((hit) => ({ ...hit, key: `${hit.session}/${hit.kind}/${hit.id}/${hit.line}` })) };
}

export const searchSession = (context: SliceContext, text: string) => find(context, text, false);

export const searchProject = (context: SliceContext, text: string) => find(context, text, true);
