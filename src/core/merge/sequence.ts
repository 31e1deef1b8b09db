import { diff3Merge } from 'node-diff3';
import { isPlaceholder } from '../documents/words';
import { align, hunksOf } from './align';
import { mergeLine } from './line';
import type { Unit } from './units';
import { mapVersions, pick, SIDES, winner, type Versions } from './versions';

export type Piece = Unit | { readonly conflict: Versions<readonly Unit[]> };

export interface SequenceRules {
  /** What becomes of two different paragraphs written at one place: notes can stand together, two goals cannot. */
  readonly prose: 'both' | 'conflict';
  readonly newestFirst?: boolean;
}

/** Merges everything but the inside of records, which count here only by where they stand. */
export function mergeUnits(versions: Versions<readonly Unit[]>, rules: SequenceRules): Piece[] {
  const pieces = align(versions).flatMap((region) =>
    'kept' in region ? [mergeUnit(region.kept)] : mergeChanged(region.changed, rules),
  );
  return withoutRepeatedFields(pieces, versions);
}

const contentOf = (unit: Unit | undefined): string => (unit?.record ? unit.key : (unit?.text ?? ''));

function mergeUnit(units: { base?: Unit; ours: Unit; theirs: Unit }): Piece {
  const versions = { base: undefined, ...units };
  const lead = pick(mapVersions(versions, (unit) => unit?.lead ?? ''));
  const texts = mapVersions(versions, (unit) => unit?.text ?? '');
  const text = units.ours.record || units.ours.role === 'blank' ? pick(texts) : mergeLine(texts);
  if (text === undefined) return { conflict: mapVersions(versions, (unit) => (unit ? [unit] : [])) };
  return { ...units.ours, lead, text };
}

function mergeChanged(region: Versions<readonly Unit[]>, rules: SequenceRules): readonly Piece[] {
  const side = winner(mapVersions(region, (units) => units.map(contentOf).join('\0')));
  if (side) return region[side];

  const contents = mapVersions(region, (units) => new Set(units.map(contentOf)));
  const [ours = [], theirs = []] = SIDES.map((name) =>
    // Whatever was here has been removed or moved by one side, and what a side moved here is new here.
    region[name].filter((unit) => unit.role === 'blank' || !contents.base.has(contentOf(unit)) || isMoved(unit)),
  );
  function isMoved(unit: Unit): boolean {
    return unit.record !== undefined || SIDES.every((name) => contents[name].has(contentOf(unit)));
  }
  const isText = (unit: Unit): boolean => !unit.record && unit.role !== 'blank';
  const rewrittenByBoth = region.base.some(
    (unit) =>
      isText(unit) &&
      !isPlaceholder(unit.text.replace(/^\s*[-*+] /, '')) &&
      SIDES.every((name) => !contents[name].has(unit.text)),
  );
  const losesHeading = region.base.some((unit) => unit.role === 'heading');
  const adds = [...ours, ...theirs].some((unit) => isText(unit) && !contents.base.has(unit.text));
  // What one side adds to a section that the other removes would be left under another heading.
  if (adds && (rewrittenByBoth || (losesHeading && !region.base.some((unit) => unit.record))))
    return [mergeAsLines(region) ?? { conflict: region }];
  return union(ours, theirs, rules);
}

/** Two edits far apart in one code block. */
function mergeAsLines(region: Versions<readonly Unit[]>): Unit | undefined {
  const [first] = region.ours;
  if (!first || [...region.base, ...region.ours, ...region.theirs].some((unit) => unit.record)) return undefined;
  const { base, ours, theirs } = mapVersions(region, (units) =>
    units.flatMap((unit) => (unit.lead + unit.text).split(/(?<=\n)/)),
  );
  const merged = diff3Merge(ours, base, theirs);
  if (merged.some((part) => part.conflict)) return undefined;
  return { ...first, role: 'prose', lead: '', text: merged.flatMap((part) => part.ok ?? []).join('') };
}

/** What both sides put in one place: whatever they share once, and ours before theirs. */
function union(ours: readonly Unit[], theirs: readonly Unit[], rules: SequenceRules): Piece[] {
  const keys = (units: readonly Unit[]): string[] => units.map((unit) => unit.key);
  const pieces: Piece[][] = [];
  let position = 0;
  const end = { from: ours.length, to: ours.length, start: theirs.length, end: theirs.length };
  for (const hunk of [...hunksOf(keys(ours), keys(theirs)), end]) {
    const shared = ours.slice(position, hunk.from);
    pieces.push(
      shared.map((unit, index) =>
        mergeUnit({ ours: unit, theirs: theirs[hunk.start - shared.length + index] ?? unit }),
      ),
      sideBySide(ours.slice(hunk.from, hunk.to), theirs.slice(hunk.start, hunk.end), rules),
    );
    position = hunk.to;
  }
  return pieces.flat();
}

function sideBySide(ours: readonly Unit[], theirs: readonly Unit[], rules: SequenceRules): Piece[] {
  // What continues the present section goes before either side's new sections.
  const [[ourOwn, ourSections], [theirOwn, theirSections]] = [splitAtHeading(ours), splitAtHeading(theirs)];
  const hasProse = (units: readonly Unit[]): boolean => units.some((unit) => unit.role === 'prose');
  const sections = [...ourSections, ...theirSections];
  if (rules.prose === 'conflict' && hasProse(ourOwn) && hasProse(theirOwn))
    return [{ conflict: { base: [], ours: ourOwn, theirs: theirOwn } }, ...sections];

  const own = [...ourOwn, ...theirOwn];
  const [last, next] = [ourOwn.at(-1), theirOwn[0]];
  if (last && next && last.role !== 'blank' && next.role !== 'blank' && hasProse([last, next]))
    own[ourOwn.length] = { ...next, lead: next.lead || (/\r?\n$|\r$/.exec(last.text)?.[0] ?? '') };
  if (last && next && own.every((unit) => unit.record?.date))
    own.sort((a, b) => (rules.newestFirst ? -1 : 1) * (a.record?.date ?? '').localeCompare(b.record?.date ?? ''));
  return [...own, ...sections];
}

function splitAtHeading(units: readonly Unit[]): [readonly Unit[], readonly Unit[]] {
  const index = units.findIndex((unit) => unit.role === 'heading');
  return index < 0 ? [units, []] : [units.slice(0, index), units.slice(index)];
}

/** A field that both sides added, each on another line, is still one field. */
function withoutRepeatedFields(pieces: readonly Piece[], versions: Versions<readonly Unit[]>): Piece[] {
  const fields = mapVersions(versions, (units) => {
    const byKey = new Map<string, Unit | undefined>();
    for (const unit of units) if (unit.role === 'field') byKey.set(unit.key, byKey.has(unit.key) ? undefined : unit);
    return byKey;
  });
  const placed = new Set<string>();
  return pieces.flatMap((piece) => {
    if ('conflict' in piece || piece.role !== 'field' || fields.base.has(piece.key)) return [piece];
    const [ours, theirs] = [fields.ours.get(piece.key), fields.theirs.get(piece.key)];
    if (!ours || !theirs) return [piece];
    if (placed.has(piece.key)) return [];
    placed.add(piece.key);
    return [mergeUnit({ ours, theirs })];
  });
}
