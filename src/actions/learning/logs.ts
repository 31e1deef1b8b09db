import * as v from 'valibot';
import type { LoggedFailure } from '../../core/documents/logs/failed';
import { oneLine } from '../../core/text';
import { findLog, loadLogs } from '../../store/learning/logs/load';
import { defineAction } from '../action';
import { optionalLine } from '../inputs';
import { bullets, lines, listing, paragraphs } from '../present';

const failedLine = ({ record, title, why }: LoggedFailure): string =>
  [record, title, why && `(${why})`].filter(Boolean).join(' ');

const listAll = defineAction({
  name: 'log list',
  summary: "List the session's logs, newest first.",
  effect: 'read',
  input: v.strictObject({}),
  examples: [''],
  run(_, { session }) {
    const { folder, logs, unadopted, problems } = loadLogs(session());
    return { folder: folder.name, logs: logs.map(({ problems: own, language, ...log }) => log), unadopted, problems };
  },
  present: ({ folder, logs, unadopted, problems }) =>
    paragraphs(
      listing(
        logs.map(({ id, commits, captured, summary }) => [
          id,
          commits === undefined ? '' : `${commits} commit${commits === 1 ? '' : 's'}`,
          `${captured ? '(captured) ' : ''}${oneLine(summary)}`,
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
      `${log.id} ${oneLine(log.summary)}${log.captured ? ' (captured)' : ''}`,
      bullets('Did', log.did),
      bullets('Discovered', log.discovered),
      bullets('Failed attempts', log.failed.map(failedLine)),
      bullets('Next', log.next),
      bullets('Files changed', log.files),
      `File: ${log.file}`,
    ),
});

export const LOG_ACTIONS = [listAll, show] as const;
