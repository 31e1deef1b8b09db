import { applyEdits, insertBlock, insertLines } from '../../markdown/edits';
import { readInline, writeInline } from '../../markdown/inline';
import { scan, type Line, type Page } from '../../markdown/page';
import { newestFirst, type LogContent } from './log';

export const LOG_INDEX_FILE = 'INDEX.md';

const ENTRY = /^[[*`]*(\d{4}-\d\d-\d\d_\d{4}(?:[-_]\d+)?)(?:\.md)?(?:\]\([^)]*\))?[*`]*\s*(?:[-–—:]\s*)?/;
const COMMITS = /\.?\s*\(?(\d+) commits?\)?\.?$/;

const isEntry = ({ kind, content }: Line): boolean => kind === 'item' && ENTRY.test(content);

/** What the index says of each log, by id. It stands in for what a log written by someone else leaves out. */
export function readLogIndex(page: Page): Map<string, { summary: string; commits: number | undefined }> {
  return new Map(
    page.lines.filter(isEntry).map(({ content }) => {
      const [lead = '', id = ''] = ENTRY.exec(content) ?? [];
      const rest = content.slice(lead.length);
      const commits = COMMITS.exec(rest.slice(-40));
      const summary = readInline(commits ? rest.slice(0, -commits[0].length) : rest);
      return [id, { summary, commits: commits ? Number(commits[1]) : undefined }];
    }),
  );
}

export function withLogLine(text: string | undefined, id: string, log: LogContent): string {
  const page = scan(text?.trim() ? text : `# ${LOG_INDEX_FILE}\n`);
  const { summary, captured, commits = 0 } = log;
  const newest = page.lines.find(isEntry);
  const bullet = newest && /^[-*+]$/.test(newest.marker) ? newest.marker : '-';
  const described = `${captured ? '(auto-saved) ' : ''}${writeInline(summary.replace(/[.。]$/, ''))}`;
  const line = `${bullet} ${id} — ${described}. ${commits} ${commits === 1 ? 'commit' : 'commits'}`;
  const last = page.lines.findLast(({ kind }) => kind !== 'blank');
  const edit = newest ? insertLines(page, page.lines[newest.index - 1], [line]) : insertBlock(page, last, [line]);
  return applyEdits(page.text, [edit]);
}

/** After a merge. An index whose entries are not one plain run of lines is left as it is. */
export function inIndexOrder(text: string): string {
  const entries = scan(text).lines.filter(isEntry);
  if (entries.some((line, at) => line.indent > 0 || line.index !== (entries[0]?.index ?? 0) + at)) return text;
  const idOf = ({ content }: Line): string => ENTRY.exec(content)?.[1] ?? '';
  const sorted = entries.toSorted((a, b) => newestFirst(idOf(a), idOf(b)));
  return applyEdits(
    text,
    entries.map(({ start, end }, at) => ({ start, end, text: sorted[at]?.text ?? '' })),
  );
}
