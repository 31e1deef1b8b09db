import { insertLines, removeLines, type Edit } from '../markdown/edits';
import { wholeCodeSpan } from '../markdown/inline';
import { listEnd, sectionsOf, type Item, type Section } from '../markdown/outline';
import type { Line, Page } from '../markdown/page';

/** What the ticket index and the decision index share: a bullet per record, under a heading per state. */

const LINK = /^\[[^\]]*\]\((?:<([^>]+)>|([^\s()]+))\)$/;

/** The detail file that a child bullet names, bare, in backticks or as a link. Any path counts: the store decides what is safe. */
export function detailLink(page: Page, { first, last }: Item): { path: string; line: Line } | undefined {
  for (let index = first.index + 1; index <= last.index; index++) {
    const line = page.lines[index];
    if (line?.kind !== 'item' || line.box) continue;
    const link = LINK.exec(line.content);
    const path = link ? decodeLink(link[1] ?? link[2] ?? '') : (wholeCodeSpan(line.content) ?? line.content);
    if (/^(?:\.\/)?(?:tickets|decisions)\/.+\.md$|^\.\.\/\S+$/i.test(path))
      return { path: path.normalize('NFC'), line };
  }
  return undefined;
}

/** Points an item at another detail file. An empty path removes the link, and `undefined` leaves it. */
export function relinkEdits(page: Page, item: Item, path: string | undefined): Edit[] {
  if (path === undefined) return [];
  const line = detailLink(page, item)?.line;
  if (!line) return path ? [insertLines(page, item.first, [childBullet(nextBullet(page, item.first)) + path])] : [];
  return [
    path
      ? { start: line.contentStart, end: line.contentStart + line.content.length, text: path }
      : removeLines(page, line, line),
  ];
}

function decodeLink(target: string): string {
  try {
    return decodeURI(target);
  } catch {
    return target;
  }
}

/** The bullet for an item that follows `sample`: the same mark, or the next number. */
export function nextBullet(page: Page, sample: Line | undefined): string {
  if (sample?.kind !== 'item') return '- ';
  const indent = /^\s*/.exec(page.text.slice(sample.start, sample.contentStart))?.[0] ?? '';
  return `${indent}${sample.marker.replace(/\d+/, (number) => String(Number(number) + 1))} `;
}

/** The indent and bullet of a line nested under `bullet`. */
export function childBullet(bullet: string): string {
  const mark = /[*+]/.exec(bullet)?.[0] ?? '-';
  return `${bullet.replace(/\S/g, ' ')}${mark} `;
}

/**
 * The end of the list under the first heading that `stateOf` gives one of `states`, trying them in order.
 * With `beside`, only the headings beside that one count: another category may have headings of the same names.
 */
export function endOfState<State>(
  page: Page,
  stateOf: (heading: string) => State | undefined,
  states: readonly State[],
  beside?: Section,
): Line | undefined {
  for (const state of states) {
    const section = sectionsOf(page).find(
      (other) =>
        other.children.length === 0 &&
        stateOf(other.heading.content) === state &&
        (!beside || other.parent === beside.parent),
    );
    if (section) return listEnd(page, section);
  }
  return undefined;
}

/** Two blank lines under each heading, so that its first record needs no line but its own. */
export const indexTemplate = (fileName: string, headings: readonly string[]): string =>
  `# ${fileName}\n${headings.map((heading) => `\n## ${heading}\n\n`).join('')}`;
