import path from 'node:path';
import { titleLine } from '../../core/documents/detailFile';
import { detailFileName, parseDetailName } from '../../core/documents/detailName';
import type { DocumentType, Entry } from '../../core/documents/dialect';
import { DOCUMENT_TYPES } from '../../core/documents/types';
import { scan } from '../../core/markdown/page';
import { mergeDocument, type DocumentMergeOptions } from '../../core/merge/document';
import { asConflict, mergeText } from '../../core/merge/text';
import { mapVersions, type Versions } from '../../core/merge/versions';
import { locateDocument } from '../../store/documents/locate';
import { FILE_NAMES } from '../../store/layout';
import type { Session } from '../../store/sessions';
import { mergeSpecial } from './special';

/** What a file is to the store. One with no type is a plan, a detail file or a note. */
export interface FileRole {
  readonly file: string;
  readonly type?: DocumentType<Entry> | undefined;
  readonly session?: Session;
}

export function roleOf(file: string, sessions: readonly Session[]): FileRole {
  for (const session of sessions) {
    const type = DOCUMENT_TYPES.find(({ kind }) => locateDocument(session, kind).file.normalize() === file.normalize());
    if (type) return { file, type, session };
  }
  return { file, type: DOCUMENT_TYPES.find(({ kind }) => FILE_NAMES[kind].includes(path.basename(file))) };
}

export function mergeAs(
  { file, type }: FileRole,
  versions: Versions<string>,
  options?: DocumentMergeOptions,
): ReturnType<typeof mergeDocument> {
  if (type) return mergeDocument(type, versions, options);
  const special = mergeSpecial(file, versions, options);
  if (special) return special;
  if (isMispaired(path.basename(file), versions)) return { ...asConflict(versions, options), renumberings: [] };
  const prose = FILE_NAMES.plan.includes(path.basename(file)) ? 'conflict' : 'both';
  return { ...mergeText(versions, { prose }, options), renumberings: [] };
}

/**
 * After a renumbering, git may take another record's detail file for the renamed one, since short files look alike. It
 * shows in a file that is named after one side's title, and not after the ancestor's.
 */
function isMispaired(fileName: string, versions: Versions<string>): boolean {
  const id = parseDetailName(fileName, '')?.id;
  if (id === undefined || versions.base === '') return false;
  const { base, ours, theirs } = mapVersions(
    versions,
    (text) => detailFileName(id, titleLine(scan(text))?.content ?? '') === fileName.normalize(),
  );
  return !base && ours !== theirs;
}
