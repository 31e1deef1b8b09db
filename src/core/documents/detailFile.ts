import type { Edit } from '../markdown/edits';
import { readInline } from '../markdown/inline';
import type { Line, Page } from '../markdown/page';
import { headingSource, renameEdits } from './headingDialect';
import { leadingId, sameId } from './ids';

/** The `# Title` that opens a detail file. */
export function titleLine(page: Page): Line | undefined {
  const first = page.lines.find((line) => !['frontMatter', 'blank', 'comment'].includes(line.kind));
  return first?.level === 1 ? first : undefined;
}

/** The index of the first line after the front matter and the title. */
export function bodyStart(page: Page): number {
  const title = titleLine(page);
  const above = title ? page.lines[title.index + 1] : undefined;
  if (title) return title.index + (above?.kind === 'underline' ? 2 : 1);
  return page.lines.findLastIndex((line) => line.kind === 'frontMatter') + 1;
}

/** The index alone holds the title. The detail file's heading follows a rename only if it still said the same. */
export function retitleEdits(page: Page, id: string, from: string, to: string): Edit[] {
  const line = titleLine(page);
  if (!line) return [];
  const lead = leadingId(line.content);
  const own = lead && sameId(lead.id, id) ? lead : undefined;
  if (readInline(line.content.slice(own?.titleStart)) !== from) return [];
  return renameEdits(
    line,
    { ...(own && { id }), title: from, line: line.index + 1, lastLine: line.index + 1 },
    { title: to },
    headingSource,
  );
}
