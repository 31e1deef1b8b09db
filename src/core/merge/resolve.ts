import type { DocumentType, Entry } from '../documents/dialect';
import { readDocument } from '../documents/document';
import { idKey } from '../documents/ids';
import type { Page } from '../markdown/page';
import { mergeDocument } from './document';
import { decided, readMarkers, type Merged, type Part } from './markers';
import { SIDES, type Side, type Versions } from './versions';

/**
 * What a file with git's conflict markers should become, or `undefined` where that takes a person. `stages` are the
 * three versions that git keeps while the merge is open.
 */
export function resolveMarkers(
  text: string,
  type: DocumentType<Entry> | undefined,
  stages: Versions<string> | undefined,
  merge: (versions: Versions<string>) => Merged,
): Merged | undefined {
  const parts = readMarkers(text);
  if (!parts || disputedLength(parts) === 0) return undefined;
  if (!stages || !isUntouched(parts, stages)) return type && keepAddedRecords(type, parts, stages?.base ?? '');
  const merged = merge(stages);
  return disputedLength(readMarkers(merged.text) ?? parts) < disputedLength(parts) ? merged : undefined;
}

const linesOf = (text: string): Set<string> => new Set(text.split('\n').flatMap((line) => line.trim() || []));

const disputedLength = (parts: readonly Part[]): number =>
  parts.reduce((sum, part) => (typeof part === 'string' ? sum : sum + linesOf(part.ours + part.theirs).size), 0);

/** Merging the stages again would undo whatever a person has done to the file since. */
function isUntouched(parts: readonly Part[], stages: Versions<string>): boolean {
  const { ours: withOurs, theirs: withTheirs } = decided(parts);
  const present = linesOf(`${withOurs}\n${withTheirs}`);
  const [base, ours, theirs] = [linesOf(stages.base), linesOf(stages.ours), linesOf(stages.theirs)];
  return (
    [...present].every((line) => ours.has(line) || theirs.has(line)) &&
    [...ours, ...theirs].every((line) => present.has(line) || (base.has(line) && ours.has(line) !== theirs.has(line)))
  );
}

/** From the markers alone: only where each conflict is between whole records that no other place knows. */
function keepAddedRecords(type: DocumentType<Entry>, parts: readonly Part[], knownBase: string): Merged | undefined {
  if (parts.some((part) => typeof part !== 'string' && (part.base.trim() || !part.ours.trim() || !part.theirs.trim())))
    return undefined;
  const versions = decided(parts);
  const [ours, theirs] = SIDES.map((side) => withoutAdded(type, parts, side, versions[side], knownBase));
  if (!ours || !theirs || ours.rest.replace(/\s/g, '') !== theirs.rest.replace(/\s/g, '')) return undefined;
  if (ours.titles.some((title) => theirs.titles.includes(title))) return undefined;
  const merged = mergeDocument(type, { ...versions, base: ours.rest });
  return merged.conflicts === 0 ? merged : undefined;
}

function withoutAdded(
  type: DocumentType<Entry>,
  parts: readonly Part[],
  side: Side,
  text: string,
  knownBase: string,
): { rest: string; titles: string[] } | undefined {
  const disputed: [number, number][] = [];
  let offset = 0;
  for (const part of parts) {
    const { length } = typeof part === 'string' ? part : part[side];
    if (typeof part !== 'string') disputed.push([offset, offset + length]);
    offset += length;
  }
  const { page, records } = readDocument(type, text);
  const spans = records.map((record) => ({
    record,
    start: startOf(page, record),
    end: page.lines[record.lastLine - 1]?.next ?? 0,
  }));
  const added = spans.filter(({ start, end }) => disputed.some(([from, to]) => start < to && end > from));
  const older = [
    ...readDocument(type, knownBase).records,
    ...spans.flatMap((span) => (added.includes(span) ? [] : [span.record])),
  ];
  const ids = new Set(older.map((record) => idKey(record.id)));
  if (added.length === 0 || added.some(({ record }) => ids.has(idKey(record.id)))) return undefined;
  return {
    rest: added.reduceRight((rest, { start, end }) => rest.slice(0, start) + rest.slice(end), text),
    titles: added.map(({ record }) => record.title),
  };
}

/** A heading takes the blank line above it along. */
function startOf({ lines }: Page, { line }: Entry): number {
  const [above, first] = [lines[line - 2], lines[line - 1]];
  return (first?.kind === 'heading' && above?.kind === 'blank' ? above : first)?.start ?? 0;
}
