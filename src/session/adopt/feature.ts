import path from 'node:path';
import { slugOf } from '../../core/documents/detailName';
import { readEveryKind } from '../../core/documents/tools/kinds';
import { folderToolOf, toolOf } from '../../core/documents/tools/recognise';
import type { Tool } from '../../core/documents/tools/tool';
import { sectionsUnder } from '../../core/documents/tools/view';
import { titleLine } from '../../core/documents/detailFile';
import type { Page } from '../../core/markdown/page';
import { sessionIdFault } from '../../core/sessionId';
import { isThere, projectPath } from '../../store/documents/adoptedPath';
import { loadOutline, toolOfFeature } from '../../store/documents/outline';
import { PAGES, readStoreFile } from '../../store/documents/readFile';
import { isFolder } from '../../store/documents/recordFiles';
import { confine, type Workspace } from '../../store/workspace';
import { inspect, type Inspection } from './inspect';

/** A plan made with another tool: a feature's folder, or one file that holds several kinds of record. */
export interface Feature {
  /** From the project's root. */
  readonly path: string;
  readonly tool: string;
  /** Fit for a session. */
  readonly name: string;
  /** Missing if no file of it speaks of the work as a whole. */
  readonly goal?: string;
  /** Tickets first. */
  readonly parts: readonly Inspection[];
}

/** Names that say which tool made a plan, and not what it is about. */
const SAYS_NOTHING = /^(?:task_plan|plan|todo|progress|tasks|features|\.planning)$/i;

function nameOf(link: string, tool: Tool, page: Page | undefined): string {
  const stem = path.posix
    .basename(link)
    .replace(/\.md$/i, '')
    .replace(/^\d{4}-\d\d-\d\d-/, '');
  const title = page && titleLine(page)?.content.replace(/^[A-Za-z ]{1,24}: /, '');
  const name = SAYS_NOTHING.test(stem) || sessionIdFault(stem) ? slugOf(title ?? '') : stem;
  return name && !sessionIdFault(name) ? name : slugOf(tool.name);
}

/** `undefined` for what is no tool's plan. A feature's list of tickets or decisions, named by itself, is only that. */
export function inspectFeature(workspace: Workspace, place: string): Feature | undefined {
  if (!isThere(confine(workspace, place))) return undefined;
  const link = projectPath(workspace, place);
  const pageOf = (file: string): Page | undefined => readStoreFile(workspace, file, PAGES).value;
  const feature = (tool: Tool, parts: Inspection[], page: Page | undefined): Feature => {
    const outline = tool.outline && loadOutline(workspace, link);
    const goal = outline ? { goal: outline.goal } : {};
    return { path: link, tool: tool.name, name: nameOf(link, tool, page), ...goal, parts };
  };

  if (isFolder(place)) {
    const tool = toolOfFeature(workspace, link);
    if (!tool) return undefined;
    if (tool.ticketFolders) return feature(tool, [inspect(workspace, place, 'tickets')], undefined);
    const parts = (['tickets', 'decisions'] as const).flatMap((kind) => {
      const file = path.join(place, tool[kind]?.file ?? '');
      const part = tool[kind]?.file && isThere(file) ? inspect(workspace, file, kind) : undefined;
      // The tool will add to a section for decisions that is still empty.
      const [page, section] = [part && pageOf(file), tool.decisions?.section];
      const hasSection = page && section && sectionsUnder(page, section).length > 0 && part?.problems.length === 0;
      return part && (kind === 'tickets' || part.count > 0 || hasSection) ? [part] : [];
    });
    const found = feature(tool, parts, pageOf(path.join(place, tool.tickets.file ?? '')));
    return parts.length > 0 || found.goal !== undefined ? found : undefined;
  }

  const above = folderToolOf(link)?.tool;
  if (above) {
    const isList = [above.tickets.file, above.decisions?.file].includes(path.basename(place));
    return isList || above.ticketFolders ? undefined : inspectFeature(workspace, path.dirname(place));
  }
  const page = pageOf(place);
  const tool = page && toolOf(link, page);
  const kinds = tool ? readEveryKind(link, page.text).map(({ type }) => type.kind) : [];
  if (!tool || kinds[0] !== 'tickets') return undefined;
  return feature(
    tool,
    kinds.map((kind) => inspect(workspace, place, kind)),
    page,
  );
}
