import { sealOf } from '../seal';
import { recordChanges, type ListType, type RecordChange } from './recordChanges';
import { reversed, type Timeline } from './reverse';

/** A change that somebody else made to a file. */
export type EarlierChange = Omit<Timeline, 'now'>;

/** What a rewrite from `now` to `next` does to records that it drops, or puts back as they were before an earlier change. */
export function recordsSetBack(
  type: ListType,
  { now, next }: { readonly now: string; readonly next: string },
  earlier: readonly EarlierChange[],
): RecordChange[] {
  const rewrite = recordChanges(type, now, next);
  const setBack = new Set(rewrite.filter(({ change }) => change === 'removed'));
  for (const { before, after } of rewrite.length > setBack.size ? earlier : []) {
    const [theirs, left] = [recordChanges(type, before, after), recordChanges(type, before, next)];
    for (const record of rewrite) {
      const [their, still] = [theirs, left].map((changes) => changes.find(({ id }) => id === record.id));
      const isRevived = record.change === 'added' && their?.change === 'removed' && their.title === record.title;
      const isOldAgain = (field: string): boolean =>
        !!their?.fields?.includes(field) && !still?.fields?.includes(field);
      if (isRevived || record.fields?.some(isOldAgain)) setBack.add(record);
    }
  }
  return [...setBack];
}

/** For any text, such as a plan or a comment: whether `now` has the change, and `next` nothing of it. */
export function dropsChange({ before, after }: EarlierChange, now: string, next: string): boolean {
  const lacks = (text: string): boolean =>
    sealOf(reversed(undefined, { before, after, now: text }) ?? '') === sealOf(text);
  return sealOf(before) !== sealOf(after) && lacks(next) && !lacks(now);
}
