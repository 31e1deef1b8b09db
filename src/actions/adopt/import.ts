import * as v from 'valibot';
import { IMPORT_SOURCES } from '../../core/imports';
import { Refusal } from '../../core/refusal';
import { maskSecrets } from '../../core/secrets';
import { oneLine } from '../../core/text';
import { importTickets, notYetImported, readImportFile } from '../../session/adopt/importing';
import { completeSession } from '../../session/create';
import { isThere } from '../../store/documents/adoptedPath';
import { describeProblem, problemsIn } from '../../store/problem';
import { defineAction } from '../action';
import { line, optionalLine, toggle } from '../inputs';
import { bullets, lines, table } from '../present';
import { fileOf, targetOf } from './target';

const TOOL_NAMES = IMPORT_SOURCES.map(({ name }) => name).join(' or ');
const SHOWN = 10;

export const importFile = defineAction({
  name: 'import',
  summary: `Copy the tickets of ${TOOL_NAMES}, with their status and dependencies.`,
  details: 'The source is only read. Run again, it adds the tickets that are new, and changes none that it has copied.',
  effect: 'privileged',
  input: v.strictObject({
    path: line('PATH', "The tool's file or folder."),
    tag: optionalLine('NAME', 'Of Task Master, the list to copy. By default "master".'),
    dryRun: toggle('Say what would be copied, and change nothing.'),
  }),
  positional: ['path'],
  examples: ['.beads/issues.jsonl', '.taskmaster --tag checkout'],
  async run({ path: given, tag, dryRun = false }, context) {
    const file = fileOf(context, given);
    const source = readImportFile(context.workspace, file, tag);
    if (!source && !isThere(file))
      throw new Refusal('not-found', `There is no file or folder ${given}.`, 'Check the path.');
    if (!source)
      throw new Refusal(
        'unreadable',
        `${given} holds no tickets of ${TOOL_NAMES}.`,
        'A Markdown file needs no import: run "carryover adopt PATH".',
      );
    const session = targetOf(context);
    if (!dryRun) await completeSession(session);
    const added = dryRun
      ? notYetImported(source, session.tickets().records)
      : await importTickets(session, source, context.minute);
    return {
      ...{ path: source.path, tool: source.tool, session: session.id, dryRun },
      tickets: added.map(({ id = '', title, status }) => ({ id, title: maskSecrets(title), status })),
      present: source.tickets.length - added.length,
      problems: problemsIn(source.path, source.problems),
    };
  },
  present: ({ path, tool, session, dryRun, tickets, present, problems }) =>
    lines(
      table(tickets.slice(0, SHOWN).map(({ id, status, title }) => [id, status, oneLine(title)])),
      tickets.length > SHOWN && `and ${tickets.length - SHOWN} more`,
      `${dryRun ? 'Would copy' : 'Copied'} ${tickets.length} ${tickets.length === 1 ? 'ticket' : 'tickets'} from ${path} (${tool}) to session "${session}".${present > 0 ? ` It had ${present} already.` : ''}`,
      bullets('Problems', problems.map(describeProblem)),
    ),
});
