import type { Page } from '../../markdown/page';
import type { Tool } from './tool';
import { TOOLS } from './tools';

// Paths are relative to the project's root, with `/`. A place also counts inside a package of a larger repository.

/** A path as a person may have written it: with `\`, `./` or a closing slash. */
export const plainPath = (path: string): string => path.replaceAll('\\', '/').replace(/^(?:\.\/)+|\/+$/g, '');

const isFolderPlace = (place: string): boolean => place.endsWith('/');

function placePattern({ archive }: Tool, place: string): RegExp {
  const source = place
    .replace(/\/$/, '')
    .replaceAll('.', '\\.')
    .replace(/\*/g, (_, at: number, whole: string) =>
      archive && at === whole.length - 1 ? `(?:${archive}/)?[^/]+` : '[^/]+',
    );
  return new RegExp(`(?:^|/)${source}$`);
}

const isAt = (tool: Tool, path: string, folder: boolean): boolean =>
  tool.places.some((place) => isFolderPlace(place) === folder && placePattern(tool, place).test(plainPath(path)));

/** The files that are read in one of the tool's feature folders. */
export const filesOf = ({ tickets, decisions, outline }: Tool): string[] => [
  ...new Set([tickets.file, decisions?.file, ...(outline?.files ?? [])].filter((name) => name !== undefined)),
];

export const toolOfFolder = (folder: string): Tool | undefined => TOOLS.find((tool) => isAt(tool, folder, true));

/** For a feature's folder in an unusual place: the tool that has the most of these files, its ticket list among them. */
export function toolOfFiles(names: readonly string[]): Tool | undefined {
  const shared = (tool: Tool): number => filesOf(tool).filter((name) => names.includes(name)).length;
  const fitting = TOOLS.filter((tool) => names.includes(tool.tickets.file ?? '') && shared(tool) > 1);
  return fitting.sort((a, b) => shared(b) - shared(a))[0];
}

/** The tool whose feature folder, or folder of tickets, holds this file. */
export function folderToolOf(given: string): { tool: Tool; folder: string } | undefined {
  const file = plainPath(given);
  const cut = file.lastIndexOf('/');
  const [folder, name] = [file.slice(0, Math.max(0, cut)), file.slice(cut + 1)];
  const tool = toolOfFolder(folder);
  return tool && (tool.ticketFolders ?? filesOf(tool).includes(name)) ? { tool, folder } : undefined;
}

const shows = (page: Page, patterns: readonly RegExp[]): boolean =>
  patterns.every((pattern) =>
    page.lines.some(({ kind, text }) => kind !== 'code' && kind !== 'comment' && pattern.test(text.trimEnd())),
  );

/** The tool that wrote a file, by its place or else by its text. */
export function toolOf(file: string, page: Page): Tool | undefined {
  const inPlace = (tool: Tool): boolean => isAt(tool, file, false) && shows(page, tool.needs ?? []);
  const bySigns = (tool: Tool): boolean => tool.signs !== undefined && shows(page, tool.signs);
  return folderToolOf(file)?.tool ?? TOOLS.find(bySigns) ?? TOOLS.find(inPlace);
}

/** A `PLANS.md` that tells an agent how to write ExecPlans. Its boxes and decisions are samples. */
export const isRuleBook = (file: string, page: Page): boolean =>
  /(?:^|\/)PLANS\.md$/i.test(file) && (page.text.match(/ExecPlan/gi)?.length ?? 0) > 2;
