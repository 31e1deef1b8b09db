import { insertLines, moveLines, removeLines, type Edit } from './edits';
import type { Item } from './outline';
import type { Line, Page } from './page';

function ruleNextTo(page: Page, { first, last }: Item): Line | undefined {
  const below = page.lines.slice(last.index + 1, last.index + 3).find(({ kind }) => kind !== 'blank');
  const above = page.lines.slice(Math.max(0, first.index - 2), first.index).findLast(({ kind }) => kind !== 'blank');
  return [below, above].find((line) => line?.kind === 'rule');
}

/** Puts a block right before or after another, with the blank line and the `---` line that set it off. */
export function moveBlock(page: Page, block: Item, side: 'before' | 'after', neighbour: Item): Edit[] {
  const { first, last } = block;
  const above = (line: Line): Line | undefined => page.lines[line.index - 1];
  const withGap = (line: Line): Line => [above(line)].find((gap) => gap?.kind === 'blank') ?? line;
  if (first.kind === 'item' || withGap(first) === first)
    return moveLines(page, first, last, side === 'before' ? above(neighbour.first) : neighbour.last);

  const anchor = side === 'before' ? above(withGap(neighbour.first)) : neighbour.last;
  const rule = ruleNextTo(page, neighbour) && ruleNextTo(page, block);
  if (!rule) return moveLines(page, withGap(first), last, anchor);
  const [from, to] = rule.index > last.index ? [withGap(first), rule] : [withGap(rule), last];
  if (anchor && anchor.index >= from.index - 1 && anchor.index <= to.index) return [];
  const text = page.text.slice(first.start, last.end);
  const lines = side === 'before' ? ['', text, '', rule.text] : ['', rule.text, '', text];
  return [removeLines(page, from, to), insertLines(page, anchor, lines)];
}
