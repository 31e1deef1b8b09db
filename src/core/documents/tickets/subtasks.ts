import { itemsOf, lastFilledLine, type Item } from '../../markdown/outline';
import type { Line, Page } from '../../markdown/page';
import { leadingId, leadingIds, type LeadingId } from '../ids';

type Nested = Item & { readonly nested?: true };

/** `1.2`, `T-7.1` and `T012a` number a part of something. A plain `2.` counts steps, and `AC1.1` criteria. */
function isSubtask({ content }: Line): boolean {
  const id = leadingId(content)?.id ?? '';
  // "0.5 s at most" is a measure, and "1.2 Press" a task.
  const isMeasure = /^0\.\d+ [a-z%]|^[\d.]+ (?:%|x|m?s|sec(?:onds)?|[kMG]B)(?![\w-])/.test(content);
  return /\d(?:\.\d+)+[a-z]?$|^T-?\d+[a-z]$/.test(id) && !/^(?:AC|FR|SC|NFR|REQ|R|v)[-\d]/i.test(id) && !isMeasure;
}

/**
 * Each item, followed by the numbered boxes inside it. It ends before the first of those, so no two overlap. Boxes
 * above that one stay its criteria. A box among them that has no number is one more sub-task, and so is not hidden.
 */
export function withSubtasks(
  page: Page,
  items: readonly Nested[],
  asTicket: (line: Line) => Line | undefined,
): Nested[] {
  return items.flatMap((item) => {
    const { first, last } = item;
    if (first === last) return [item];
    const inner = itemsOf(page, (line) => asTicket(line) !== undefined, first.index + 1, last.index + 1);
    const start = inner.findIndex((child) => isSubtask(asTicket(child.first) ?? child.first));
    const subtasks = start < 0 ? [] : inner.slice(start).map((child): Nested => ({ ...child, nested: true }));
    if (!subtasks[0]) return [item];
    const own = { ...item, last: lastFilledLine(page, first, subtasks[0].first.index) };
    return [own, ...withSubtasks(page, subtasks, asTicket)];
  });
}

/** Each item's id. Whether numbers are ids is judged by the outer items, but those of sub-tasks and their parents are. */
export function idsOf(items: readonly Nested[]): (LeadingId | undefined)[] {
  const outer = leadingIds(
    items.flatMap(({ first, nested }) => (nested ? [] : first.content)),
    'T',
  );
  let next = 0;
  return items.map(({ first, nested }, at) => {
    if (nested) return isSubtask(first) ? leadingId(first.content) : undefined;
    const below = items[at + 1];
    const own = below?.nested && leadingId(first.content);
    return outer[next++] ?? (own && leadingId(below.first.content)?.id.startsWith(own.id) ? own : undefined);
  });
}
