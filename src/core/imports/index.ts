import { beads } from './beads';
import type { Imported, ImportSource } from './source';
import { taskMaster } from './taskMaster';

export const IMPORT_SOURCES: readonly ImportSource[] = [taskMaster, beads];

/** The text as the first tool that knows it reads it. */
export function readImport(text: string, tag?: string): (Imported & { readonly tool: string }) | undefined {
  for (const source of IMPORT_SOURCES) {
    const imported = source.read(text, tag);
    if (imported) return { ...imported, tool: source.name };
  }
  return undefined;
}
