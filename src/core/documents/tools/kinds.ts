import { readFrontMatter } from '../../markdown/frontMatter';
import { scan, type Page } from '../../markdown/page';
import { DECISIONS } from '../decisions';
import type { DocumentType, Entry } from '../dialect';
import { readDocument, type Document } from '../document';
import { FAILURES } from '../failures';
import { failedSections } from '../failures/find';
import { readAsLikeliest, typeNamed } from '../kindOfFile';
import { TICKETS } from '../tickets';
import { adoptedType } from './index';
import { folderToolOf, isRuleBook, toolOf, toolOfFolder } from './recognise';
import { sectionsUnder } from './view';

const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** In a tool's plan that is one file, the other kinds that have a section. */
export function kindsBesideTickets(file: string, page: Page): DocumentType<Entry>[] {
  const tool = folderToolOf(file) ? undefined : toolOf(file, page);
  if (!tool) return [];
  const has = (heading: RegExp | undefined): boolean =>
    heading !== undefined && sectionsUnder(page, heading).length > 0;
  return [
    ...(!tool.decisions?.file && has(tool.decisions?.section) ? [DECISIONS] : []),
    ...(has(tool.failures) || failedSections(page).length > 0 ? [FAILURES] : []),
  ];
}

/**
 * The file read as each kind that it holds, tickets first. In a tool's plan those are the kinds that have a section,
 * and in a feature's folder the kind that the tool keeps in that file. Any other file holds one kind.
 */
export function readEveryKind(file: string, text: string): Document<Entry>[] {
  const page = scan(text);
  const read = (type: DocumentType<Entry>): Document<Entry> => readDocument(adoptedType(type, file), text);
  if (isRuleBook(file, page)) return [read(TICKETS)];
  const tool = toolOf(file, page);
  const likeliest = readAsLikeliest(nameOf(file), text);
  if (tool && folderToolOf(file)) {
    if (nameOf(file) === tool.tickets.file) return [read(TICKETS)];
    if (nameOf(file) === tool.decisions?.file) return [read(DECISIONS)];
  } else if (tool) {
    const tickets = read(TICKETS);
    // A folder of plans also holds logs and notes. Where only its place speaks for a file, its name and form must agree.
    const isSure = (tool.needs ?? tool.signs) !== undefined || (likeliest?.type ?? TICKETS) === TICKETS;
    const isListed = typeNamed(nameOf(file)) === undefined && page.lines.some(({ box }) => box);
    if (tickets.records.length > 0 && (isSure || isListed))
      return [tickets, ...kindsBesideTickets(file, page).map(read)];
  }
  return likeliest ? [read(likeliest.type as DocumentType<Entry>)] : [];
}

/** What a folder with a file per record holds, if its place, its name or its first file says so. */
export function typeOfFolder(folder: string, firstName = '', firstText = ''): DocumentType<Entry> | undefined {
  if (toolOfFolder(folder)?.ticketFolders) return TICKETS;
  const named = typeNamed(nameOf(folder));
  if (named) return named;
  const page = scan(firstText);
  const { data } = readFrontMatter(page);
  const isTicket = 'id' in data && 'status' in data && DECISIONS.wholeFile?.detect(page) === 0;
  const byFile = typeNamed(firstName);
  return isTicket && byFile !== DECISIONS ? TICKETS : byFile;
}
