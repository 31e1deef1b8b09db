interface Dated {
  readonly id: string;
  readonly date?: string | undefined;
  readonly supersedes?: readonly string[] | undefined;
  readonly supersededBy?: string | undefined;
}

/** One row's piece of the bracket that joins a decision to the one it supersedes. */
export interface Rail {
  readonly lane: number;
  readonly part: 'top' | 'through' | 'bottom';
}

/** More would crowd out the text. A link that finds no lane is still named on both cards. */
export const MAX_LANES = 3;

/** Newest first, and those with no date last. Within one minute, the higher id is the newer. */
export function newestFirst<D extends Dated>(decisions: readonly D[]): D[] {
  const order = new Intl.Collator('en', { numeric: true });
  return decisions.toSorted((a, b) => order.compare(b.date ?? '', a.date ?? '') || order.compare(b.id, a.id));
}

/** The rails of each row. Short links take the lanes nearest the line. */
export function railsOf(rows: readonly Dated[]): Rail[][] {
  const places = new Map(rows.map(({ id }, index) => [id, index]));
  const links = new Map<string, readonly [number, number]>();
  for (const [index, { supersedes = [], supersededBy = '' }] of rows.entries()) {
    for (const other of [...supersedes, supersededBy].flatMap((id) => places.get(id) ?? [])) {
      const ends = [Math.min(index, other), Math.max(index, other)] as const;
      if (other !== index) links.set(ends.join(), ends);
    }
  }

  const rails = rows.map((): Rail[] => []);
  const isFree = (lane: number, top: number, bottom: number): boolean =>
    rails.slice(top, bottom).every((row) => row.every((rail) => rail.lane !== lane || rail.part === 'bottom'));
  for (const [top, bottom] of [...links.values()].sort((a, b) => a[1] - a[0] - (b[1] - b[0]))) {
    const lane = [...Array(MAX_LANES).keys()].find((each) => isFree(each, top, bottom));
    if (lane === undefined) continue;
    for (let row = top; row <= bottom; row++)
      rails[row]?.push({ lane, part: row === top ? 'top' : row === bottom ? 'bottom' : 'through' });
  }
  return rails;
}
