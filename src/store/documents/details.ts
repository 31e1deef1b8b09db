import path from 'node:path';
import { detailFinder, parseDetailName } from '../../core/documents/detailName';
import type { DocumentType, Entry, Named } from '../../core/documents/dialect';
import { Refusal } from '../../core/refusal';
import { isInside, namesIn, relativePath, resolveName, statOf } from '../files/disk';
import type { Problem } from '../problem';
import type { Session } from '../sessions';
import type { LoadedDocument } from './load';
import type { Location } from './locate';

export interface WithDetail extends Entry {
  readonly detail?: string;
}

/** `tickets/` or `decisions/`, beside the index. */
export const detailFolder = (location: Location, type: DocumentType<Entry>): string =>
  path.join(path.dirname(location.file), type.kind);

/** A link is stored text: it may only name a Markdown file below the index's own folder. */
export function linkedFile(location: Location, link: string): string {
  const folder = path.dirname(location.file);
  const file = resolveName(folder, link);
  if (isInside(folder, file) && /\.md$/i.test(file)) return file;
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
  if (location.folder) return { files: new Map(), orphans: [], problems: [] };
  const folder = detailFolder(location, type);
  const names = namesIn(folder);
  const spelled = new Map(names.map((name) => [`${type.kind}/${name.normalize('NFC')}`, name]));
  let byId: ReturnType<typeof detailFinder> | undefined;
  const files = new Map<number, string>();
  const problems: Problem[] = [];

  for (const { id, derived, detail, line, file } of records) {
    const name =
      spelled.get(detail ?? '') ?? (detail || derived ? undefined : (byId ??= detailFinder(names, type.idPrefix))(id));
    if (name) files.set(line, folder + path.sep + name);
    if (name || !detail) continue;
    try {
      const linked = linkedFile(location, detail);
      if (statOf(linked)) files.set(line, linked);
      else problems.push({ file, line, message: `The detail file of ${id} is missing: ${detail}.` });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problems.push({ file, line, message: error.message });
    }
  }

  // Beside an adopted index, a folder of that name may be something else altogether.
  const ownsFolder = !loaded.unreadable && (!location.adopted || records.some((record) => record.detail));
  const paired = new Set(files.values());
  const orphans = (ownsFolder ? names : []).flatMap((name) => {
    const named = paired.has(folder + path.sep + name) ? undefined : parseDetailName(name, type.idPrefix);
    return named ? [{ path: path.join(folder, name), id: named.id, title: named.title }] : [];
  });
  for (const orphan of orphans)
    problems.push({
      file: relativePath(workspace.root, orphan.path),
      line: 1,
      message: `This detail file has no line in ${path.basename(location.file)}.`,
    });
  return { files, orphans, problems };
}
