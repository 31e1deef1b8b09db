import { implementersOf } from '../../../store/state/conversations';
import { loaded } from './documents';
import { usesLearning } from './learning';
import { usesPacket } from './packet';
import type { SliceContext } from './slice';

function hasRecords(context: SliceContext, kind: 'progress' | 'references'): boolean {
  const { records, unreadable } = loaded(context, kind);
  return records.length > 0 || unreadable;
}

/** By the name of a view: whether the session has used it. Until then the view takes no tab. */
export const used = (context: SliceContext): Readonly<Record<string, boolean>> => ({
  ...usesLearning(context),
  progress: hasRecords(context, 'progress'),
  references: hasRecords(context, 'references'),
  evidence: usesPacket(context),
  activity: implementersOf(context.session).some(({ presence }) => presence),
});
