import type { Entry } from '../documents/dialect';
import type { Document } from '../documents/document';
import { idKey, sameId } from '../documents/ids';
import { identify, sourceOf, type AnyRecord } from './identity';
import { amended, freshId, isMentioned, renumbered } from './renumber';
import { otherSide, SIDES, type Versions } from './versions';

/** Two records with one id: `kept` keeps it. */
export interface Clash {
  readonly kept: AnyRecord;
  readonly moved: AnyRecord;
}

export interface Renumbering extends Clash {
  readonly to: string;
}

/** What only the rest of the store can tell. */
export interface Renumberer {
  /** Whether this file holds every reference to the incoming record. */
  canMove(clash: Clash): boolean;
  isTaken(id: string): boolean;
}

type Documents = Versions<Document<Entry>>;

/** Brings the ids and titles of three versions into line, so that what still differs can be merged as text. */
export function reconcile(
  given: Documents,
  renumberer: Renumberer | undefined,
): { documents: Documents; renumberings: Renumbering[] } {
  let documents = given;
  const renumberings: Renumbering[] = [];
  const clashes = clashesIn(given);
  // All or none: a line that was rewritten here no longer tells which branch its other references came from.
  if (!renumberer || !clashes.every((clash) => renumberer.canMove(clash)))
    return { documents: followRenames(documents), renumberings };
  for (const clash of clashes) {
    const { moved } = clash;
    const versions = Object.values({ ...documents });
    const texts = versions.map(({ page }) => page.text);
    const records = versions.flatMap((document) => document.records);
    const to = freshId(moved.id, records, (id) => isMentioned(texts, id) || renumberer.isTaken(id));
    const next = at(documents.theirs, moved, (document, record) => renumbered(document, record, to));
    if (next === documents.theirs) continue;
    documents = { ...documents, theirs: next };
    renumberings.push({ ...clash, to });
  }
  return { documents: followRenames(documents), renumberings };
}

function clashesIn(documents: Documents): Clash[] {
  const { base, ours, theirs } = identify(documents);
  const holders = new Map([...ours].map(([identity, record]) => [idKey(record.id), { identity, record }]));
  return [...theirs].flatMap(([identity, moved]) => {
    const holder = moved.derived || base.has(identity) || ours.has(identity) ? undefined : holders.get(idKey(moved.id));
    if (!holder) return [];
    // Their side had the holder under that id too: either the pair is older than this merge, or they have renumbered it.
    const known =
      theirs.has(holder.identity) &&
      [base, theirs].some((side) => sameId(side.get(holder.identity)?.id ?? '', moved.id));
    return known ? [] : [{ kept: holder.record, moved }];
  });
}

/** A new id or title on one side is given to the other two, where the other side has more to merge. */
function followRenames(given: Documents): Documents {
  const documents = { ...given };
  const records = identify(given);
  for (const [identity, old] of records.base) {
    for (const side of SIDES) {
      const other = otherSide(side);
      const [renamed, left] = [records[side].get(identity), records[other].get(identity)];
      if (!renamed || !left || renamed.derived || old.derived) continue;
      const apply = (change: Change): void => {
        const [base, next] = [at(documents.base, old, change), at(documents[other], left, change)];
        if (base !== documents.base && next !== documents[other]) Object.assign(documents, { base, [other]: next });
      };
      if (!sameId(renamed.id, old.id) && left.id === old.id)
        apply((document, record) => renumbered(document, record, renamed.id));
      const edited = sourceOf(given[other], left) !== sourceOf(given.base, old);
      if (edited && renamed.title !== old.title && left.title === old.title)
        apply((document, record) => amended(document, record, { title: renamed.title }));
    }
  }
  return documents;
}

type Change = (document: Document<Entry>, record: AnyRecord) => Document<Entry> | undefined;

/** No rename moves a line, so a record is found again by its line. */
function at(document: Document<Entry>, { line }: AnyRecord, change: Change): Document<Entry> {
  const record = document.records.find((candidate) => candidate.line === line);
  return (record && change(document, record)) ?? document;
}
