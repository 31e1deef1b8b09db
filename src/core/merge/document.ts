import type { DocumentType, Entry } from '../documents/dialect';
import { readDocument, type Document } from '../documents/document';
import { identify, sourceOf, type AnyRecord } from './identity';
import type { Merged, Part } from './markers';
import { reconcile, type Renumbering, type Renumberer } from './reconcile';
import { mergeUnits, type Piece } from './sequence';
import { inWholeLines, partOf, textOf, type MergeOptions } from './text';
import { unitsOf, type Unit } from './units';
import { mapVersions, SIDES, winner, type Side, type Versions } from './versions';

export interface DocumentMergeOptions extends MergeOptions {
  /** Without it, two new records with one id both keep it. */
  readonly renumber?: Renumberer | undefined;
}

/** A record as one version has it. */
interface Copy {
  readonly record: AnyRecord;
  readonly unit: Unit;
  readonly document: Document<Entry>;
}

type Copies = Versions<Copy | undefined>;

/** What becomes of a record: it stands under one heading, or each side's stands, marked, under its own. */
type Fate =
  | { readonly place: string; readonly parts: readonly Part[] }
  | { readonly apart: Readonly<Record<Side, Unit | undefined>> };

/** Record by record, in any dialect: it needs only each record's lines. */
export function mergeDocument(
  type: DocumentType<Entry, string>,
  versions: Versions<string>,
  options: DocumentMergeOptions = {},
): Merged & { readonly renumberings: readonly Renumbering[] } {
  let renumberings: readonly Renumbering[] = [];
  const merged = inWholeLines(versions, options, (texts) => {
    const read = mapVersions(texts, (text) => readDocument(type, text));
    if (Object.values({ ...read }).some(({ page }) => page.overLimit)) return undefined;
    const reconciled = reconcile(read, options.renumber);
    const parts = mergeRecords(reconciled.documents);
    if (parts) renumberings = reconciled.renumberings;
    return parts;
  });
  return { ...merged, renumberings };
}

function mergeRecords(documents: Versions<Document<Entry>>): Part[] | undefined {
  const { type, records: ourRecords } = documents.ours;
  const records = identify(documents);
  const isLog = type.numbering === 'never';
  const units = mapVersions(documents, ({ page }, name) => {
    const spans = [...records[name]].map(
      ([identity, { line, lastLine, date }]) => [line, { identity, lastLine, date: isLog ? date : undefined }] as const,
    );
    return unitsOf(page, new Map(spans));
  });

  const copies = new Map<string, Record<keyof Copies, Copy | undefined>>();
  for (const name of ['base', ...SIDES] as const) {
    for (const unit of units[name]) {
      const identity = unit.record?.identity ?? '';
      const record = records[name].get(identity);
      if (!record) continue;
      const known = copies.get(identity) ?? { base: undefined, ours: undefined, theirs: undefined };
      copies.set(identity, { ...known, [name]: { record, unit, document: documents[name] } });
    }
  }
  const fates = new Map([...copies].map(([identity, versions]) => [identity, fateOf(versions)]));

  // A disputed record counts as new, so that one side's removal does not take the other's copy along.
  const base = units.base.filter((unit) => !('apart' in (fates.get(unit.record?.identity ?? '') ?? {})));
  const dates = ourRecords.flatMap((record: AnyRecord) => record.date ?? []);
  const newestFirst = (dates[0] ?? '') > (dates.at(-1) ?? '');
  const parts = place(mergeUnits({ ...units, base }, { prose: 'both', newestFirst }), fates);
  if (!parts?.every((part) => typeof part === 'string')) return parts;

  // Where a record stands can change what it says, and a merge must not decide that by accident.
  const gist = (record: AnyRecord | undefined): string => `${record?.status ?? ''} ${record?.title ?? ''}`;
  const expected = [...copies].flatMap(([identity, versions]) => {
    const field = (key: 'status' | 'title'): string | undefined => {
      const values = mapVersions(versions, (copy) => copy?.record[key]);
      return values[winner(values) ?? 'ours'];
    };
    return fates.get(identity) ? [`${field('status') ?? ''} ${field('title') ?? ''}`] : [];
  });
  const found = readDocument(type, parts.join('')).records.map(gist);
  return found.sort().join('\n') === expected.sort().join('\n') ? parts : undefined;
}

function fateOf(copies: Copies): Fate | undefined {
  const { base, ours, theirs } = copies;
  const apart = { ours: ours?.unit, theirs: theirs?.unit };
  if (!ours || !theirs) {
    const copy = ours ?? theirs;
    if (!copy) return undefined;
    if (!base) return { place: copy.unit.place, parts: [copy.unit.text] };
    return copy.unit.text === base.unit.text && copy.record.status === base.record.status ? undefined : { apart };
  }

  const agree = (key: 'status' | 'reason' | 'title'): boolean =>
    winner(mapVersions(copies, (copy) => copy?.record[key])) !== undefined;
  const placed = winner(mapVersions(copies, (copy) => copy?.unit.place));
  if (!placed) return { apart };
  const { place } = { ours, theirs }[placed].unit;
  const texts = mapVersions(copies, (copy) => copy?.unit.text ?? '');
  if (!agree('status') || !agree('reason') || !agree('title'))
    return ours.unit.place === theirs.unit.place ? { place, parts: [texts] } : { apart };
  const side = winner(texts);
  if (side) return { place, parts: [texts[side]] };
  return { place, parts: mergeUnits(mapVersions(copies, linesOf), { prose: 'both' }).map(partOf) };
}

/** Its first line is the same line in every version, whatever it says. */
function linesOf(copy: Copy | undefined): Unit[] {
  if (!copy) return [];
  const { document, record, unit } = copy;
  const head = sourceOf(document, { ...record, lastLine: record.line });
  return [
    { key: '\n', role: 'item', place: unit.place, lead: '', text: head },
    ...unitsOf(document.page, undefined, record.line, record.lastLine),
  ];
}

/** Puts each record's merged lines where it belongs, once. `undefined` if one has been left no place. */
function place(pieces: readonly Piece[], fates: ReadonlyMap<string, Fate | undefined>): Part[] | undefined {
  const waiting = new Set(
    [...fates].flatMap(([identity, fate]) => {
      if (!fate) return [];
      return 'place' in fate ? [identity] : SIDES.flatMap((side) => (fate.apart[side] ? [side + identity] : []));
    }),
  );
  const inConflict = (unit: Unit): Unit => {
    const identity = unit.record?.identity ?? '';
    const fate = fates.get(identity);
    if (fate && 'apart' in fate) {
      for (const side of SIDES) if (fate.apart[side]?.place === unit.place) waiting.delete(side + identity);
    } else if (fate?.place === unit.place && fate.parts.every((part) => typeof part === 'string')) {
      waiting.delete(identity);
      return { ...unit, text: fate.parts.join('') };
    }
    return unit;
  };

  const parts = pieces.flatMap((piece): readonly Part[] => {
    if ('conflict' in piece) {
      const { base, ours, theirs } = piece.conflict;
      return [mapVersions({ base, ours: ours.map(inConflict), theirs: theirs.map(inConflict) }, textOf)];
    }
    if (!piece.record) return [partOf(piece)];
    const { identity } = piece.record;
    const fate = fates.get(identity);
    if (!fate) return [];
    if ('place' in fate)
      return fate.place === piece.place && waiting.delete(identity) ? [piece.lead, ...fate.parts] : [];
    const side = SIDES.find((name) => fate.apart[name]?.place === piece.place && waiting.delete(name + identity));
    if (!side) return [];
    return [piece.lead, { base: '', ours: '', theirs: '', [side]: fate.apart[side]?.text ?? '' }];
  });
  return waiting.size === 0 ? parts : undefined;
}
