import type { Edit } from '../../markdown/edits';
import {
  frontMatterLines,
  lineOfKey,
  listValue,
  readFrontMatter,
  setFrontMatter,
  textValue,
  type FrontMatterValue,
} from '../../markdown/frontMatter';
import { readInline } from '../../markdown/inline';
import { lineAt, type Page } from '../../markdown/page';
import { Refusal } from '../../refusal';
import { titleLine } from '../detailFile';
import type { Dialect, Draft, Patch } from '../dialect';
import { unknownStatus } from '../forms/blockKind';
import { headingSource } from '../headingDialect';
import { readStatusValue, wordFor } from '../status/value';
import { describingSection } from './bodyParts';
import type { TicketEntry } from './ticket';
import { TICKET_STATUS, type KnownStatus } from './words';

type Words = Readonly<Partial<Record<KnownStatus, string>>>;

/** The keys under which the front matter may give each value. The first is written in a file that has none. */
const KEYS = {
  after: ['dependencies', 'depends_on', 'dependsOn', 'blocked_by', 'blockedBy', 'after'],
  parent: ['parent_task_id', 'parent'],
  phase: ['milestone', 'phase'],
  importedFrom: ['imported_from'],
} as const;

/** A board shows no card whose status it does not know, so these two are keys of their own, with the reason. */
const HELD = ['dropped', 'blocked'] as const;

const keyIn = (data: object, keys: readonly [string, ...string[]]): string =>
  keys.find((key) => key in data) ?? keys[0];

const given = (value: unknown): string | undefined => [textValue(value)].find((text) => text !== 'null');

const statusIn = (data: Readonly<Record<string, unknown>>) =>
  readStatusValue(given(data.status) ?? '', TICKET_STATUS, true);

/** A file that is one ticket, with its id and status in the front matter. `words` are those that its tool knows. */
export const ticketFile = (words: Words = {}): Dialect<TicketEntry> => ({
  name: 'one per file',
  detect: () => 0,

  read(page) {
    const last = page.lines.findLast((line) => line.kind !== 'blank');
    if (!last) return { entries: [] };
    const { data } = readFrontMatter(page);
    const [id, source, said] = [given(data.id), given(data.status), statusIn(data)?.status];
    const held = said === 'done' ? undefined : HELD.find((status) => given(data[status]));
    const reason = held && given(data[held]);
    const after = listValue(data[keyIn(data, KEYS.after)]).filter(given);
    const [parent, phase, importedFrom] = [KEYS.parent, KEYS.phase, KEYS.importedFrom].map((keys) =>
      given(data[keyIn(data, keys)]),
    );
    const entry: TicketEntry = {
      ...(id && { id }),
      title: given(data.title) ?? readInline(titleLine(page)?.content ?? ''),
      status: held && reason !== 'false' ? held : (said ?? 'unknown'),
      ...(reason && reason !== 'true' && reason !== 'false' && { reason }),
      ...(after.length > 0 && { after }),
      ...(parent && { parent }),
      ...(phase && { phase }),
      ...(importedFrom && { importedFrom }),
      line: 1,
      lastLine: last.index + 1,
    };
    const problems = source && !said ? [unknownStatus(lineAt(page, lineOfKey(page, 'status')), source, entry)] : [];
    return { entries: [entry], problems };
  },

  add() {
    throw new Refusal(
      'unsafe-edit',
      'This file is one ticket, so it cannot take another.',
      'Adopt its folder instead.',
    );
  },

  change(page, entry, patch) {
    const { data } = readFrontMatter(page);
    const heading = 'title' in data ? undefined : titleLine(page);
    const values = {
      ...(patch.id !== undefined && { id: patch.id }),
      ...(patch.title !== undefined && !heading && { title: patch.title }),
      ...(patch.after && { [keyIn(data, KEYS.after)]: patch.after }),
      ...statusValues(data, entry, patch, words),
    };
    const renames: Edit[] =
      heading && patch.title !== undefined
        ? [
            {
              start: heading.contentStart,
              end: heading.contentStart + heading.content.length,
              text: headingSource(patch.title),
            },
          ]
        : [];
    return [...(Object.keys(values).length > 0 ? inOwnQuotes(page, setFrontMatter(page, values)) : []), ...renames];
  },
});

function statusValues(
  data: Readonly<Record<string, unknown>>,
  entry: Pick<TicketEntry, 'status'>,
  { status: wanted, reason }: Patch<TicketEntry>,
  words: Words,
): Record<string, FrontMatterValue | undefined> {
  if (wanted === undefined && reason === undefined) return {};
  const status = [wanted ?? entry.status].map((one) => (one === 'unknown' ? 'todo' : one))[0] ?? 'todo';
  const said = statusIn(data);
  const held = HELD.find((one) => one === status);
  const shown = held ? (said?.status === 'doing' && held === 'blocked' ? 'doing' : 'todo') : status;
  const word = words[shown] ?? wordFor(shown, said ? [said] : [], TICKET_STATUS, 'en');
  return {
    ...(said?.status !== shown && { status: word }),
    ...Object.fromEntries(HELD.map((one) => [one, one === held ? (reason ?? true) : undefined])),
  };
}

/** Kanban Markdown writes each text in double quotes, and expects it so. */
const inOwnQuotes = (page: Page, edits: readonly Edit[]): Edit[] =>
  edits.map((edit) =>
    page.text[edit.start] === '"' && /^\w/.test(edit.text) ? { ...edit, text: JSON.stringify(edit.text) } : edit,
  );

/** A new file in the form of `model`, its neighbour. */
export function ticketFileText(model: Page, draft: Draft<TicketEntry>, words: Words = {}): string {
  const { data } = readFrontMatter(model);
  const hasHeading = !('title' in data) && titleLine(model) !== undefined;
  const inQuotes = model.lines.some(({ kind, text }) => kind === 'frontMatter' && text.startsWith('status: "'));
  const word = words.todo ?? wordFor('todo', [statusIn(data) ?? []].flat(), TICKET_STATUS, 'en');
  const frontMatter = frontMatterLines({
    id: draft.id,
    title: hasHeading ? undefined : draft.title,
    status: word,
    ...statusValues({ status: word }, { status: 'todo' }, draft, words),
    [keyIn(data, KEYS.after)]: draft.after,
    [keyIn(data, KEYS.parent)]: draft.parent,
    [KEYS.importedFrom[0]]: draft.importedFrom,
  }).map((line) => (inQuotes ? line.replace(/^(id|status): ([\w-]+)$/, '$1: "$2"') : line));
  const headings = [
    ...(hasHeading ? ['', `# ${headingSource(draft.title)}`] : []),
    ...(describingSection(model) ? ['', '## Description'] : []),
  ];
  return [...frontMatter, ...headings, ''].join(model.eol);
}
