import { diff3Merge } from 'node-diff3';
import { readFrontMatter } from '../markdown/frontMatter';
import { scan } from '../markdown/page';
import { withMarkers, type Merged, type Part } from './markers';
import { mergeUnits, type Piece, type SequenceRules } from './sequence';
import { unitsOf, type Unit } from './units';
import { mapVersions, pick, winner, type Versions } from './versions';

export interface MergeOptions {
  /** The length of a conflict marker. */
  readonly markerSize?: number | undefined;
}

/** A file that is not a list of records, such as a plan or a detail file: bullet by bullet, and field by field. */
export function mergeText(versions: Versions<string>, rules: SequenceRules, options: MergeOptions = {}): Merged {
  return inWholeLines(versions, options, (texts) => {
    const pages = mapVersions(texts, scan);
    if (Object.values({ ...pages }).some((page) => page.overLimit)) return undefined;
    const units = mapVersions(pages, (page) => unitsOf(page));
    const parts = mergeUnits(units, rules).map(partOf);
    const breaksFrontMatter =
      parts.every((part) => typeof part === 'string') && readFrontMatter(scan(parts.join(''))).problems.length > 0;
    return breaksFrontMatter ? undefined : parts;
  });
}

/** Both versions whole, for a person to sort out. */
export const asConflict = (versions: Versions<string>, options: MergeOptions = {}): Merged =>
  inWholeLines(versions, options, (texts) => [texts]);

export const textOf = (units: readonly Unit[]): string => units.map((unit) => unit.lead + unit.text).join('');

export const partOf = (piece: Piece): Part =>
  'conflict' in piece ? mapVersions(piece.conflict, textOf) : textOf([piece]);

/**
 * Gives `merge` texts that have one kind of line end, also on their last line. Where it gives up, they are merged line
 * by line, as git would.
 */
export function inWholeLines(
  versions: Versions<string>,
  { markerSize }: MergeOptions,
  merge: (texts: Versions<string>) => readonly Part[] | undefined,
): Merged {
  const side = winner(versions);
  if (side) return { text: versions[side], conflicts: 0 };

  const ends = mapVersions(versions, (text) => /\r\n?|\n/.exec(text)?.[0]);
  const eol = pick(ends) ?? '\n';
  const unended = mapVersions(versions, (text) => /[^\r\n]/.test(text.slice(-1)));
  const texts = mapVersions(versions, (text, name) => {
    const converted = ends[name] === eol ? text : text.replace(/\r\n?|\n/g, eol);
    return unended[name] ? converted + eol : converted;
  });
  const merged = withMarkers(merge(texts) ?? mergeLines(texts), eol, markerSize);
  return pick(unended) && merged.conflicts === 0 ? { ...merged, text: merged.text.replace(/\r?\n$|\r$/, '') } : merged;
}

function mergeLines(texts: Versions<string>): Part[] {
  const { base, ours, theirs } = mapVersions(texts, (text) => text.split(/(?<=\n)/));
  return diff3Merge(ours, base, theirs).map(({ ok, conflict }) =>
    conflict ? { base: conflict.o.join(''), ours: conflict.a.join(''), theirs: conflict.b.join('') } : ok.join(''),
  );
}
