import { lineAt, type Line, type Page } from './page';

export interface Section {
  readonly heading: Line;
  readonly parent: Section | undefined;
  readonly children: readonly Section[];
  /** Index of the next heading of any level, or the number of lines. */
  readonly ownEnd: number;
  /** Index of the next heading that is not below this one, or the number of lines. */
  readonly end: number;
}

interface OpenSection extends Section {
  readonly children: Section[];
  ownEnd: number;
  end: number;
}

const outlines = new WeakMap<Page, readonly Section[]>();

/** Every heading's section, in file order. */
export function sectionsOf(page: Page): readonly Section[] {
  const known = outlines.get(page);
  if (known) return known;
  const sections: OpenSection[] = [];
  const open: OpenSection[] = [];
  for (const heading of page.lines) {
    if (heading.kind !== 'heading') continue;
    const previous = sections.at(-1);
    if (previous) previous.ownEnd = heading.index;
    for (let top = open.at(-1); top && top.heading.level >= heading.level; top = open.at(-1)) {
      top.end = heading.index;
      open.pop();
    }
    const section: OpenSection = {
      heading,
      parent: open.at(-1),
      children: [],
      ownEnd: page.lines.length,
      end: page.lines.length,
    };
    open.at(-1)?.children.push(section);
    sections.push(section);
    open.push(section);
  }
  outlines.set(page, sections);
  return sections;
}

/** The innermost section that holds the line. */
export function sectionAt(page: Page, line: Line): Section | undefined {
  const sections = sectionsOf(page);
  let [low, high] = [0, sections.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sections[middle]?.heading.index ?? 0) <= line.index) low = middle + 1;
    else high = middle;
  }
  return sections[low - 1];
}

/** The last line from `first` up to the index `end` that is neither blank nor a rule. */
export function lastFilledLine(page: Page, first: Line, end: number): Line {
  for (let index = end - 1; index > first.index; index--) {
    const line = lineAt(page, index + 1);
    if (line.kind !== 'blank' && line.kind !== 'rule') return line;
  }
  return first;
}

/** The last line of a list item: what is indented below it, and prose that runs on without a blank line. */
export function lastLineOfItem(page: Page, item: Line): Line {
  let last = item;
  for (let index = item.index + 1; index < page.lines.length; index++) {
    const line = lineAt(page, index + 1);
    if (line.kind === 'blank') continue;
    const adjacent = last.index === index - 1;
    const runsOn =
      adjacent &&
      (line.kind === 'text' || (line.kind === last.kind && (line.kind === 'code' || line.kind === 'comment')));
    if (line.kind === 'heading' || (line.indent <= item.indent && !runsOn)) break;
    last = line;
  }
  return last;
}

export interface Item {
  readonly first: Line;
  readonly last: Line;
}

/** The outermost items that `accept` takes, between two line indexes. The inside of a refused item is searched too. */
export function itemsOf(
  page: Page,
  accept: (line: Line) => boolean = () => true,
  from = 0,
  to = page.lines.length,
): Item[] {
  const items: Item[] = [];
  for (let index = from; index < to; index++) {
    const first = lineAt(page, index + 1);
    if (first.kind !== 'item' || !accept(first)) continue;
    const last = lastLineOfItem(page, first);
    items.push({ first, last });
    index = last.index;
  }
  return items;
}

/** The line below which a new item of this section goes. An empty section gains no line but the item's own. */
export function listEnd(page: Page, section: Section): Line {
  const last = itemsOf(page, undefined, section.heading.index + 1, section.ownEnd).at(-1)?.last;
  if (last) return last;
  const filled = lastFilledLine(page, section.heading, section.ownEnd);
  const [next, afterNext] = [page.lines[filled.index + 1], page.lines[filled.index + 2]];
  return next?.kind === 'blank' && (afterNext?.kind ?? 'blank') === 'blank' ? next : filled;
}

/** A test for whether a line lies in one of `items`, which are in file order and do not overlap. */
export function within(items: readonly Item[]): (index: number) => boolean {
  return (index) => {
    let [low, high] = [0, items.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((items[middle]?.first.index ?? 0) <= index) low = middle + 1;
      else high = middle;
    }
    return index <= (items[low - 1]?.last.index ?? -1);
  };
}

/** The file's title: a first heading of level 1 that has no sibling. */
export function isTitle(page: Page, section: Section): boolean {
  return section === sectionsOf(page)[0] && section.heading.level === 1 && section.end === page.lines.length;
}

/** What `read` makes of the nearest heading that it understands, from a section upwards. */
export function inherited<T>(
  read: (section: Section, page: Page) => T | undefined,
): (page: Page, section: Section | undefined) => T | undefined {
  const known = new WeakMap<Section, T | undefined>();
  const lookUp = (page: Page, section: Section | undefined): T | undefined => {
    if (section && !known.has(section)) known.set(section, read(section, page) ?? lookUp(page, section.parent));
    return section && known.get(section);
  };
  return lookUp;
}
