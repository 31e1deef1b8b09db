import path from 'node:path';
import { detailFinder } from '../../core/documents/detailName';
import type { DocumentType, Entry } from '../../core/documents/dialect';
import { readDocument } from '../../core/documents/document';
import { mentions, partsOf } from '../../core/documents/ids';
import { DOCUMENT_TYPES } from '../../core/documents/types';
import type { Renumberer, Renumbering } from '../../core/merge/reconcile';
import { mentionPattern } from '../../core/merge/renumber';
import { mapVersions, pick, type Versions } from '../../core/merge/versions';
import { Refusal } from '../../core/refusal';
import { locateDocument } from '../../store/documents/locate';
import { ifPossible, isInside, realPath, replaceFile } from '../../store/files/disk';
import { decode, encode, type Decoded } from '../../store/files/encoding';
import { readBytes } from '../../store/files/read';
import { listSessions, type Session } from '../../store/sessions';
import { findWorkspace } from '../../store/workspace';
import { followClaim } from './claims';
import { Repository, type Variables } from './repository';
import { mergeAs, roleOf } from './role';

export interface DriverCall {
  /** Git's three temporary files. The result replaces ours. */
  readonly files: Versions<string>;
  /** The file that they are versions of. */
  readonly target: string;
  readonly markerSize?: number | undefined;
  readonly env: Variables;
}

export interface DriverResult {
  readonly conflicts: number;
  readonly renumberings: readonly Renumbering[];
  /** Ids that two records still share. */
  readonly clashes: readonly string[];
}

/** Writes nothing until it has the whole result, so that git's own merge can take over after any failure. */
export function runDriver({ files, target, markerSize, env }: DriverCall): DriverResult {
  const versions = mapVersions(files, (file) => readVersion(file, target));
  const workspace = findWorkspace(path.dirname(target));
  const twin = path.join(workspace.root, path.relative(workspace.tree, realPath(target)));
  const role = roleOf(twin, listSessions(workspace));
  const { type, session } = role;
  const repository = new Repository(workspace.root, env);
  // A linked worktree's copy of a shared store is not the one in use, so nothing here can vouch for it.
  const incoming = workspace.tree === workspace.root ? repository.incoming() : undefined;
  const renumber = type && session && incoming && renumberer(session, type, repository, incoming.commit);

  const texts = mapVersions(versions, ({ text }) => text);
  const { text, conflicts, renumberings } = mergeAs(role, texts, { markerSize, renumber });
  const form = {
    encoding: pick(mapVersions(versions, ({ encoding }) => encoding)),
    bom: pick(mapVersions(versions, ({ bom }) => bom)),
  };
  const ids = type && conflicts === 0 ? readDocument(type, text).records.map(({ id }) => id) : [];
  const seen = new Set<string>();
  const clashes = ids.filter((id) => seen.size === seen.add(id).size);

  if (session && type?.kind === 'tickets')
    for (const renumbering of renumberings)
      ifPossible(() => followClaim(session, renumbering, incoming?.rebase ?? false));
  replaceFile(files.ours, encode(text, form));
  return { conflicts, renumberings, clashes };
}

function readVersion(file: string, target: string): Decoded {
  const bytes = readBytes(file);
  if (!bytes) throw new Refusal('not-found', `There is no file ${file}.`, 'This command is meant to be run by git.');
  const decoded = decode(bytes);
  if (decoded.fault) throw new Refusal('unreadable', `${target}, line ${decoded.fault.line}: ${decoded.fault.message}`);
  return decoded;
}

/** Git lets a driver change one file. So it renumbers only where no other incoming file refers to the record. */
function renumberer(session: Session, type: DocumentType<Entry>, repository: Repository, commit: string): Renumberer {
  const index = locateDocument(session, type.kind).file;
  const documents = DOCUMENT_TYPES.map(({ kind }) => locateDocument(session, kind).file).filter((file) =>
    isInside(session.workspace.root, file),
  );
  const details = path.join(path.dirname(index), type.kind);
  const own = [session.dir, details, ...documents].map((file) => file.normalize());
  const isOwn = (file: string): boolean => own.some((place) => isInside(place, file));

  const found = new Map<string, ReturnType<Repository['grep']>>();
  const linesLike = (id: string, within?: string): ReturnType<Repository['grep']> => {
    const { family } = partsOf(id);
    const key = `${within ?? ''} ${family}`;
    if (!found.has(key))
      found.set(key, repository.grep(family, [session.workspace.storeDir, details, ...documents], within));
    return found.get(key);
  };

  return {
    canMove({ kept, moved }) {
      // Git may be applying a stash, and not the commit that it has named.
      const theirs = readDocument(type, repository.textAt(commit, index) ?? '').records;
      if (!theirs.some(({ id, title }) => id === moved.id && title === moved.title)) return false;
      // A detail file keeps its name for now, and without a link it would be found by the wrong id.
      const names = repository.ask('ls-tree', '-z', '--name-only', commit, '--', `${repository.pathOf(details)}/`);
      const named = detailFinder(names?.split('\0').map((name) => path.basename(name)) ?? [], type.idPrefix)(moved.id);
      if (named && (!kept.detail || !moved.detail)) return false;

      const itself = [index, path.resolve(path.dirname(index), moved.detail ?? index)].map((file) => file.normalize());
      const lines = linesLike(moved.id, commit);
      return (
        lines?.every(
          ({ file, line }) =>
            !mentionPattern(moved.id, session.id)?.test(line) &&
            (itself.includes(file) || !isOwn(file) || !mentions(line, moved.id)),
        ) ?? false
      );
    },
    isTaken: (id) =>
      [...(linesLike(id, commit) ?? []), ...(linesLike(id) ?? [])].some(
        ({ file, line }) => isOwn(file) && mentions(line, id),
      ),
  };
}
