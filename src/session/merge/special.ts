import path from 'node:path';
import { inIndexOrder, LOG_INDEX_FILE } from '../../core/documents/logs/logIndex';
import { MEMORY } from '../../core/documents/memory';
import { MEMORY_FILE } from '../../core/documents/memory/lesson';
import { RETRO_FILE } from '../../core/documents/questions/schema';
import { mergeDocument } from '../../core/merge/document';
import type { Merged } from '../../core/merge/markers';
import type { Renumberer, Renumbering } from '../../core/merge/reconcile';
import { mergeText, type MergeOptions } from '../../core/merge/text';
import type { Versions } from '../../core/merge/versions';
import { isUntouchedReport } from '../../core/retrospective/report';

/** No other record refers to a lesson, so a new one can always take another number. */
const LESSON_NUMBERS: Renumberer = { canMove: () => true, isTaken: () => false };

/** For MEMORY.md, the index of logs and the retrospective's report. `undefined` for a file that needs no rule of its own. */
export function mergeSpecial(
  file: string,
  versions: Versions<string>,
  { markerSize }: MergeOptions = {},
): (Merged & { readonly renumberings: readonly Renumbering[] }) | undefined {
  const name = path.basename(file);
  if (name === MEMORY_FILE) return mergeDocument(MEMORY, versions, { markerSize, renumber: LESSON_NUMBERS });
  if (name === LOG_INDEX_FILE) {
    const { text, conflicts } = mergeText(versions, { prose: 'both' }, { markerSize });
    return { text: conflicts === 0 ? inIndexOrder(text) : text, conflicts, renumberings: [] };
  }
  // The next `retro` writes it anew from the merged questions.
  const isGenerated = name === RETRO_FILE && isUntouchedReport(versions.ours) && isUntouchedReport(versions.theirs);
  return isGenerated ? { text: versions.ours, conflicts: 0, renumberings: [] } : undefined;
}
