import { applyEdits, insertBlock, insertLines, removeLines, type Edit } from '../../markdown/edits';
import { itemsOf, lastFilledLine, lastLineOfItem, sectionAt, type Section } from '../../markdown/outline';
import { assertWithinLimits, scan, type Line, type Page } from '../../markdown/page';
import { hunksOf } from '../../merge/align';
import { placedEntries, type PlacedEntry } from '../fields';
import { nextBullet } from '../indexList';
import { isPlaceholder } from '../words';

/** One kind of bullet in some sections. `read` gives `undefined` for a bullet of another kind, which is left alone. */
export interface BulletList {
  read(source: string): string | undefined;
  write(value: string): string;
  sections(page: Page): readonly Section[];
  newSection(page: Page, lines: readonly string[]): Edit;
}

type Bullet = PlacedEntry & { readonly value: string };
type Step = (page: Page, list: BulletList, values: readonly string[]) => Edit[];

/**
 * Makes the list read as `values`. A bullet that is reworded changes in its place, one that moves takes along what is
 * nested below it, and what is nested below one that goes stays.
 */
export function setBullets(start: Page, list: BulletList, given: readonly string[]): Page {
  const values = [...new Set(given)];
  let page = start;
  for (const step of [reword, remove, reorder, add]) {
    // Each round places at least one bullet, so that many rounds are enough.
    for (let round = 0; round <= start.lines.length + values.length; round++) {
      const edits = step(page, list, values);
      if (edits.length === 0) break;
      page = scan(applyEdits(page.text, edits));
      assertWithinLimits(page);
      if (step === reword || step === add) break;
    }
  }
  return page;
}

const entriesIn = (page: Page, list: BulletList): PlacedEntry[] =>
  list.sections(page).flatMap(({ heading, ownEnd }) => placedEntries(page.lines.slice(heading.index + 1, ownEnd)));

function bulletsOf(page: Page, list: BulletList): Bullet[] {
  return entriesIn(page, list).flatMap((entry) => {
    const value = isPlaceholder(entry.source) ? undefined : list.read(entry.source);
    return value === undefined ? [] : [{ ...entry, value }];
  });
}

export const bulletValues = (page: Page, list: BulletList): string[] => bulletsOf(page, list).map(({ value }) => value);

const endOf = ({ contentStart, content }: Line): number => contentStart + content.length;

const reword: Step = (page, list, values) => {
  const bullets = bulletsOf(page, list);
  const present = bullets.map(({ value }) => value);
  return hunksOf(present, values).flatMap(({ from, to, start, end }) => {
    const fresh = values.slice(start, end).filter((value) => !present.includes(value));
    const going = bullets
      .slice(from, to)
      .filter(({ value, first }) => !values.includes(value) && first.kind !== 'quote');
    return going.flatMap(({ first, last }, at) => {
      const value = fresh[at];
      return value === undefined ? [] : [{ start: first.contentStart, end: endOf(last), text: list.write(value) }];
    });
  });
};

const lastNested = (page: Page, { first, last }: PlacedEntry): Line =>
  first.kind === 'item' ? lastLineOfItem(page, first) : last;

const remove: Step = (page, list, values) => {
  const placeholder =
    values.length > 0 &&
    entriesIn(page, list).find(({ first, source }) => first.kind === 'item' && isPlaceholder(source));
  const going = bulletsOf(page, list).findLast(({ value }) => !values.includes(value)) ?? placeholder;
  if (!going) return [];
  const nested = page.lines
    .slice(going.last.index + 1, lastNested(page, going).index + 1)
    .filter(({ kind }) => kind !== 'blank');
  const depth = nested.reduce((least, line) => Math.min(least, leadOf(line) - leadOf(going.first)), Infinity);
  return [
    removeLines(page, going.first, going.last),
    ...nested.map(({ start }) => ({ start, end: start + Math.max(0, depth), text: '' })),
  ];
};

const leadOf = ({ text }: Line): number => text.length - text.trimStart().length;

/** Swaps the first bullet that is out of place with the one that belongs there. Each place keeps its marker. */
const reorder: Step = (page, list, values) => {
  const bullets = bulletsOf(page, list).filter(
    (bullet, at, all) => all.findIndex(({ value }) => value === bullet.value) === at,
  );
  const sorted = bullets.toSorted((a, b) => values.indexOf(a.value) - values.indexOf(b.value));
  const at = bullets.findIndex((bullet, index) => bullet !== sorted[index]);
  const [one, other] = [bullets[at], sorted[at]];
  if (!one || !other) return [];
  const arePeers = one.first.indent === other.first.indent && one.first.kind === other.first.kind;
  const spanOf = (bullet: Bullet) => ({
    start: bullet.first.box ? bullet.first.box.offset - 1 : bullet.first.contentStart,
    end: (arePeers ? lastNested(page, bullet) : bullet.last).end,
  });
  const [a, b] = [spanOf(one), spanOf(other)];
  return [
    { ...a, text: page.text.slice(b.start, b.end) },
    { ...b, text: page.text.slice(a.start, a.end) },
  ];
};

const add: Step = (page, list, values) => {
  const bullets = bulletsOf(page, list);
  const bulletFor = (value: string): Bullet | undefined => bullets.find((bullet) => bullet.value === value);
  const edits: Edit[] = [];
  let [previous, fresh]: [Bullet | undefined, string[]] = [undefined, []];
  for (const value of [...values, undefined]) {
    const next = value === undefined ? undefined : bulletFor(value);
    if (value !== undefined && !next) fresh.push(list.write(value));
    else {
      if (fresh.length > 0) edits.push(insertion(page, list, fresh, previous?.first, next?.first));
      [previous, fresh] = [next, []];
    }
  }
  return edits;
};

/** Right above the bullet that is to follow, or else at the end of the section of the one before. */
function insertion(page: Page, list: BulletList, sources: readonly string[], previous?: Line, next?: Line): Edit {
  const like = (sample: Line | undefined, bullet = nextBullet(page, sample)): string[] =>
    sources.map((source) => bullet + (sample?.box ? '[ ] ' : '') + source);
  const neighbour = previous ?? next;
  const section = neighbour ? sectionAt(page, neighbour) : list.sections(page)[0];
  if (!section) return list.newSection(page, like(undefined));
  if (next && sectionAt(page, next) === section) {
    const above = page.lines[next.index - 1];
    if (next.kind !== 'item') return insertBlock(page, above, like(undefined));
    return insertLines(page, above, like(next, `${next.text.slice(0, leadOf(next))}${next.marker} `));
  }
  const last = itemsOf(page, undefined, section.heading.index + 1, section.ownEnd).at(-1);
  if (last && last.last.index >= (previous?.index ?? 0)) return insertLines(page, last.last, like(last.first));
  const filled = lastFilledLine(page, section.heading, section.ownEnd);
  const [gap, afterGap] = [page.lines[filled.index + 1], page.lines[filled.index + 2]];
  return insertBlock(
    page,
    gap?.kind === 'blank' && (afterGap?.kind ?? 'blank') === 'blank' ? gap : filled,
    like(undefined),
  );
}
