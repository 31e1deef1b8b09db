import { MEMORY } from '../documents/memory';
import { adoptedType } from '../documents/tools';
import { DOCUMENT_TYPES } from '../documents/types';
import type { ListType } from './recordChanges';

/** `undefined` for a plan, a detail file, a log and anything else that is no list of records. */
export function listTypeOf({ kind, file }: { readonly kind: string; readonly file: string }): ListType | undefined {
  if (kind === MEMORY.kind) return MEMORY;
  const type = DOCUMENT_TYPES.find((candidate) => candidate.kind === kind);
  // A file under one of our own names follows no other tool.
  return type && adoptedType(type, file.endsWith(`/${kind.toUpperCase()}.md`) ? undefined : file);
}
