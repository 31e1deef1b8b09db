import path from 'node:path';
import type { DocumentType, Entry } from '../../core/documents/dialect';
import { DOCUMENT_TYPES } from '../../core/documents/types';
import { mergeDocument, type DocumentMergeOptions } from '../../core/merge/document';
import { mergeText } from '../../core/merge/text';
import type { Versions } from '../../core/merge/versions';
import { locateDocument } from '../documents/locate';
import { FILE_NAMES } from '../layout';
import type { Session } from '../sessions';

/** What a file is to the store. One with no type is a plan, a detail file or a note. */
export interface Role {
  readonly file: string;
  readonly type?: DocumentType<Entry> | undefined;
  readonly session?: Session;
}

export function roleOf(file: string, sessions: readonly Session[]): Role {
  for (const session of sessions) {
    const type = DOCUMENT_TYPES.find(({ kind }) => locateDocument(session, kind).file.normalize() === file.normalize());
    if (type) return { file, type, session };
  }
  return { file, type: DOCUMENT_TYPES.find(({ kind }) => FILE_NAMES[kind].includes(path.basename(file))) };
}

export function mergeAs(
  { file, type }: Role,
  versions: Versions<string>,
  options?: DocumentMergeOptions,
): ReturnType<typeof mergeDocument> {
  if (type) return mergeDocument(type, versions, options);
  const prose = FILE_NAMES.plan.includes(path.basename(file)) ? 'conflict' : 'both';
  return { ...mergeText(versions, { prose }, options), renumberings: [] };
}
