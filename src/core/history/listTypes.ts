import { MEMORY } from '../documents/memory';
import { DOCUMENT_TYPES } from '../documents/types';
import type { ListType } from './recordChanges';

const LIST_TYPES: readonly ListType[] = [...DOCUMENT_TYPES, MEMORY];

/** `undefined` for a plan, a detail file, a log and anything else that is no list of records. */
export const listTypeOf = (kind: string): ListType | undefined => LIST_TYPES.find((type) => type.kind === kind);
