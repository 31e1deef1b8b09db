import fs from 'node:fs';
import path from 'node:path';
import { detailFinder, parseDetailName } from '../../core/documents/detailName';
import type { DocumentType, Entry, Named } from '../../core/documents/dialect';
import { TICKETS } from '../../core/documents/tickets';
import { Refusal } from '../../core/refusal';
import { isInside, namesIn, relativePath, resolveName, statOf } from '../files/disk';
import type { Problem } from '../problem';
import type { Session } from '../sessions';
import type { LoadedDocument } from './load';
import { locateDocument, type Location } from './locate';

export interface WithDetail extends Entry {
  readonly detail?: string;
}

/** `tickets/` or `decisions/`, beside the index. */
export const detailFolder = (location: Location, type: DocumentType<Entry>): string =>
  path.join(path.dirname(location.file), type.kind);

/** A link is stored text: it may only name a Markdown file below the index's own folder. */
export function allowedTarget(location: Location, link: string): string | undefined {
  const folder = path.dirname(location.file);
  const file = resolveName(folder, link);
  return isInside(folder, file) && /\.md$/i.test(file) ? file : undefined;
}

export function linkedFile(location: Location, link: string): string {
  const file = allowedTarget(location, link);
  if (file !== undefined) return file;
  throw new Refusal(
    'outside-workspace',
    `The link ${link} leads out of the index's folder, so it is not followed.`,
    'Point it at a Markdown file below that folder.',
  );
}

/** A record's detail file: the one it links, else the one named after it. It may be missing. */
export function detailFileOf(
  location: Location,
  type: DocumentType<Entry>,
  record: Named<WithDetail>,
): string | undefined {
  if (record.detail) return linkedFile(location, record.detail);
  const folder = detailFolder(location, type);
  const name = record.derived ? undefined : detailFinder(namesIn(folder), type.idPrefix)(record.id);
  return name && path.join(folder, name);
}

export interface Pairing {
  /** By the record's line: its detail file, if that exists. */
  readonly files: ReadonlyMap<number, string>;
  /** What the detail folder holds. */
  readonly names: readonly string[];
  /** For each record: its detail file's place among `names`, or its path if the link spells it another way. */
  readonly places: readonly (number | string | undefined)[];
  /** Detail files that no line of the index names. */
  readonly orphans: readonly { readonly path: string; readonly id: string; readonly title: string }[];
  readonly problems: readonly Problem[];
}

/** Matches an index with its folder from one listing, without opening a detail file. */
export function pairDetails<E extends WithDetail>(
  { workspace }: Session,
  type: DocumentType<E>,
  loaded: LoadedDocument<E>,
): Pairing {
  const { location, records } = loaded;
  if (location.folder) return { files: new Map(), names: [], places: [], orphans: [], problems: [] };
  const folder = detailFolder(location, type);
  const names = namesIn(folder);
  const pathOf = (place: number | string): string =>
    typeof place === 'string' ? place : `${folder}${path.sep}${names[place] ?? ''}`;
  const placeOf = placeFinder(names, type);
  const problems: Problem[] = [];
  const isPaired = new Uint8Array(names.length);
  const linked = new Set<string>();

  const places = records.map((record) => {
    const place = placeOf(record);
    if (place !== undefined) isPaired[place] = 1;
    const { id, detail, line, file } = record;
    if (place !== undefined || !detail) return place;
    try {
      const target = linkedFile(location, detail);
      if (statOf(target)) {
        linked.add(target);
        return target;
      }
      problems.push({ file, line, message: `The detail file of ${id} is missing: ${detail}.` });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problems.push({ file, line, message: error.message });
    }
    return undefined;
  });

  // Beside an adopted index, a folder of that name may be something else altogether.
  const ownsFolder = !loaded.unreadable && (!location.adopted || records.some((record) => record.detail));
  const orphans = (ownsFolder ? names : [])
    .filter((_, at) => !isPaired[at] && !linked.has(pathOf(at)))
    .flatMap((name) => {
      const named = parseDetailName(name, type.idPrefix);
      return named ? [{ path: path.join(folder, name), id: named.id, title: named.title }] : [];
    });
  for (const orphan of orphans)
    problems.push({
      file: relativePath(workspace.root, orphan.path),
      line: 1,
      message: `This detail file has no line in ${path.basename(location.file)}.`,
    });
  let files: Map<number, string> | undefined;
  return {
    get files() {
      return (files ??= new Map(
        records.flatMap(({ line }, at) => (places[at] === undefined ? [] : [[line, pathOf(places[at])]])),
      ));
    },
    names,
    places,
    orphans,
    problems,
  };
}

/** Where among the names a record's detail file is: the one that it plainly links, else the one named after it. */
function placeFinder(
  names: readonly string[],
  { kind, idPrefix }: DocumentType<Entry>,
): (record: Named<WithDetail>) => number | undefined {
  const inFolder = `${kind}/`;
  const bySpelling = new Map<string, number>();
  names.forEach((name, at) => bySpelling.set(name.normalize('NFC'), at));
  let byId: ReturnType<typeof detailFinder> | undefined;
  return ({ id, derived, detail }) => {
    if (detail) return detail.startsWith(inFolder) ? bySpelling.get(detail.slice(inFolder.length)) : undefined;
    const name = derived ? undefined : (byId ??= detailFinder(names, idPrefix))(id);
    return name === undefined ? undefined : bySpelling.get(name.normalize('NFC'));
  };
}

/** A link that is refused has been reported as a problem, and counts as none. */
export function existingTicketDetail(
  session: Session,
  ticket: Named<WithDetail> & { file?: string },
): string | undefined {
  const location = locateDocument(session, 'tickets');
  // In a folder of tickets, each one's own file holds its description.
  if (location.folder) return ticket.file && path.join(session.workspace.root, ticket.file);
  try {
    const file = detailFileOf(location, TICKETS, ticket);
    return file && fs.existsSync(file) ? file : undefined;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
