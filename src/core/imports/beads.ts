import * as v from 'valibot';
import type { KnownStatus } from '../documents/tickets/words';
import type { LineProblem } from '../markdown/page';
import { Id, paragraphs, parseJson, Text, Title, unknownStatus, type ForeignTicket, type ImportSource } from './source';

const STATUSES: Readonly<Record<string, KnownStatus>> = {
  open: 'todo',
  pinned: 'todo',
  in_progress: 'doing',
  hooked: 'doing',
  blocked: 'blocked',
  deferred: 'blocked',
  closed: 'done',
};

const Issue = v.object({
  id: Id,
  title: Title,
  status: v.optional(v.string(), 'open'),
  description: Text,
  design: Text,
  acceptance_criteria: Text,
  notes: Text,
  dependencies: v.nullish(v.array(v.object({ depends_on_id: Id, type: v.optional(v.string(), 'blocks') })), []),
});

/** A deleted issue, or a line of an export that is no issue, such as a memory. */
const NoIssue = v.union([
  v.object({ status: v.literal('tombstone') }),
  v.object({ _type: v.pipe(v.string(), v.notValue('issue')) }),
]);

/** `.beads/issues.jsonl`: an issue on each line. Where an id comes twice, the later line is the newer. */
export const beads: ImportSource = {
  name: 'Beads',
  places: ['.beads/issues.jsonl', '.beads/beads.jsonl'],

  read(text) {
    const tickets = new Map<string, ForeignTicket>();
    const problems: LineProblem[] = [];
    for (const [index, source] of text.split('\n').entries()) {
      const json = parseJson(source);
      const { success, output: issue } = v.safeParse(Issue, json);
      if (v.is(NoIssue, json) && success) tickets.delete(issue.id);
      if (!source.trim() || v.is(NoIssue, json)) continue;
      if (!success) {
        problems.push({ line: index + 1, message: 'This line is no issue with an id and a title, so it is left out.' });
        continue;
      }
      const status = Object.hasOwn(STATUSES, issue.status) ? STATUSES[issue.status] : undefined;
      if (!status) problems.push(unknownStatus(index + 1, issue.id, issue.status));
      const linked = (type: string): string[] =>
        issue.dependencies.filter((link) => link.type === type).map((link) => link.depends_on_id);
      tickets.set(issue.id, {
        id: issue.id,
        title: issue.title,
        status: status ?? 'todo',
        reason: status === 'blocked' ? `${issue.status} in Beads` : undefined,
        after: linked('blocks'),
        parent: linked('parent-child')[0],
        body: paragraphs(issue.description, issue.design, issue.acceptance_criteria, issue.notes),
        criteria: [],
      });
    }
    return tickets.size > 0 ? { origin: 'beads', tickets: [...tickets.values()], problems } : undefined;
  },
};
