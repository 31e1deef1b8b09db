import * as v from 'valibot';
import type { LoggedFailure } from '../../core/documents/logs/failed';
import { Refusal } from '../../core/refusal';
import { oneLine } from '../../core/text';
import type { SessionReader } from '../../session/reader';
import type { Log } from '../../session/reader/logs';
import { defineAction } from '../action';
import { optionalLine } from '../inputs';
import { bullets, lines, listing, paragraphs } from '../present';

/** With no id, the newest. */
function findLog(session: SessionReader, id: string | undefined): Log {
  const { logs } = session.logs();
  const log = id === undefined ? logs[0] : logs.find((other) => other.id === id.replace(/\.md$/, ''));
  if (log) return log;
  throw new Refusal(
    'not-found',
    `No log${id === undefined ? '' : ` ${id}`} in session "${session.id}".`,
    logs.length > 0 ? 'Run "carryover log list" to see them all.' : 'Run "carryover wrap" to write one.',
  );
}

const failedLine = ({ record, title, why }: LoggedFailure): string =>
  [record, title, why && `(${why})`].filter(Boolean).join(' ');

const listAll = defineAction({
  name: 'log list',
  summary: "List the session's logs, newest first.",
  effect: 'read',
  input: v.strictObject({}),
  examples: [''],
  run(_, { session }) {
    const { folder, logs, unadopted, problems } = session().logs();
    return { folder: folder.name, logs: logs.map(({ problems: own, language, ...log }) => log), unadopted, problems };
  },
  present: ({ folder, logs, unadopted, problems }) =>
    paragraphs(
      listing(
        logs.map(({ id, commits, captured, summary }) => [
          id,
          commits === undefined ? '' : `${commits} commit${commits === 1 ? '' : 's'}`,
          `${captured ? '(auto-saved) ' : ''}${oneLine(summary)}`,
        ]),
        'No logs. Run "carryover wrap" to write one.',
        problems,
      ),
      unadopted > 0 && `${unadopted} more there name no session. To take them: carryover adopt ${folder} --as logs`,
    ),
});

const show = defineAction({
  name: 'log show',
  summary: 'Show a log in full.',
  effect: 'read',
  input: v.strictObject({ id: optionalLine('ID', "The log's id. By default the newest.") }),
  positional: ['id'],
  examples: ['', '2026-03-04_1420'],
  run: ({ id }, { session }) => findLog(session(), id),
  present: (log) =>
    lines(
      `${log.id} ${oneLine(log.summary)}${log.captured ? ' (auto-saved)' : ''}`,
      bullets('Did', log.did),
      bullets('Discovered', log.discovered),
      bullets('Failed attempts', log.failed.map(failedLine)),
      bullets('Next', log.next),
      bullets('Files changed', log.files),
      `File: ${log.file}`,
    ),
});

export const LOG_ACTIONS = [listAll, show] as const;
