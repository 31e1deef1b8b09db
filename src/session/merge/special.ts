import path from 'node:path';
import { dateOfLog } from '../../core/documents/logs/log';
import { inIndexOrder, LOG_INDEX_FILE } from '../../core/documents/logs/logIndex';
import { MEMORY } from '../../core/documents/memory';
import { MEMORY_FILE } from '../../core/documents/memory/lesson';
import { scan } from '../../core/markdown/page';
import { mergeDocument } from '../../core/merge/document';
import type { Merged } from '../../core/merge/markers';
import type { Renumberer, Renumbering } from '../../core/merge/reconcile';
import { mergeText, type MergeOptions } from '../../core/merge/text';
import type { Versions } from '../../core/merge/versions';
import { isGenerated } from '../handoff/generated';

/** No other record refers to a lesson, so a new one can always take another number. */
const LESSON_NUMBERS: Renumberer = { canMove: () => true, isTaken: () => false };

/** Two clones each wrote a log in one minute. Git lets a merge change one file, so that holds both. */
function joinedLogs(ours: string, theirs: string): string {
  const { lines, text } = scan(theirs);
  const start = lines.find(({ kind }) => kind === 'heading')?.start ?? 0;
  const eol = ours.includes('\r\n') ? '\r\n' : '\n';
  return ours === theirs ? ours : ours.trimEnd() + eol + eol + text.slice(start);
}

/** For MEMORY.md, logs and their index, and generated files. `undefined` for a file that needs no rule of its own. */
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
  const { base, ours, theirs } = versions;
  const merged = (text: string) => ({ text, conflicts: 0, renumberings: [] });
  if (dateOfLog(name) && base === '') return merged(joinedLogs(ours, theirs));
  // A generated file is written anew from the merged records, so only a side that somebody edited counts.
  const edited = [ours, theirs].filter((text) => !isGenerated(name, text));
  const wasGenerated = base === '' || isGenerated(name, base);
  return edited.length === 0 || (edited.length === 1 && wasGenerated) ? merged(edited[0] ?? ours) : undefined;
}
