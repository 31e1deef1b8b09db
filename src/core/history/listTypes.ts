import { MEMORY } from '../documents/memory';
import { adoptedType } from '../documents/tools';
import { kindsBesideTickets } from '../documents/tools/kinds';
import { DOCUMENT_TYPES } from '../documents/types';
import { scan } from '../markdown/page';
import type { ListType } from './recordChanges';

interface KeptFile {
  readonly kind: string;
  readonly file: string;
}

/** `undefined` for a plan, a detail file, a log and anything else that is no list of records. */
export function listTypeOf({ kind, file }: KeptFile): ListType | undefined {
  if (kind === MEMORY.kind) return MEMORY;
  const type = DOCUMENT_TYPES.find((candidate) => candidate.kind === kind);
  // A file under one of our own names follows no other tool.
  return type && adoptedType(type, file.endsWith(`/${kind.toUpperCase()}.md`) ? undefined : file);
}

/** Also the decisions and failed attempts that another tool's plan holds beside its tickets, in any of these versions. */
export function listTypesOf(kept: KeptFile, ...versions: string[]): ListType[] {
  const type = listTypeOf(kept);
  if (kept.kind !== 'tickets' || !type?.readAdopted) return type ? [type] : [];
  const others = new Set(versions.flatMap((text) => kindsBesideTickets(kept.file, scan(text))));
  return [type, ...[...others].map((other) => adoptedType(other, kept.file))];
}
