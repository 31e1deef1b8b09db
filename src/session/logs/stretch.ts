import { runsCheck } from '../../core/capture/outcome';
import type { LoggedFailure } from '../../core/documents/logs/failed';
import type { LogContent, Occasion } from '../../core/documents/logs/log';
import { latestEntry } from '../../core/documents/progress/progress';
import { isWork } from '../../core/logs/work';
import { maskSecrets } from '../../core/secrets';
import { oneLine, shorten } from '../../core/text';
import { formatMinute } from '../../core/time';
import { relativePath, statOf } from '../../store/files/disk';
import { commitsSince, filesChangedIn, latestCommit } from '../../store/git/commits';
import { readAttention } from '../../store/state/attention';
import type { Caller } from '../../store/state/conversations';
import { STATE } from '../../store/state/files';
import { readJournal, type JournalEntry } from '../../store/state/journal';
import { sessionJournal } from '../conversations/journal';
import { trailOf } from '../conversations/trail';
import type { SessionReader } from '../reader';
import type { Log } from '../reader/logs';

/** What the agent or the person says. Everything else in a log is gathered. */
export interface Told {
  readonly summary?: string | undefined;
  readonly did?: readonly string[] | undefined;
  readonly discovered?: readonly string[] | undefined;
  readonly next?: readonly string[] | undefined;
}

const MOST = { gathered: 20, commands: 5, files: 200 };
const SUMMARY_BYTES = 160;

const distinct = (lines: readonly string[]): string[] => [...new Set(lines.map(oneLine).filter(Boolean))];
const label = ({ id, title, derived }: { id: string; title: string; derived?: true }): string =>
  derived ? title : `${id} ${title}`;
const capped = (lines: readonly string[], most: number): string[] =>
  lines.length > most ? [...lines.slice(0, most), `(${lines.length - most} more)`] : [...lines];

/** A wrap also covers what the compactions before it captured, since it takes their place in the briefing. */
const previousLog = (session: SessionReader, occasion: Occasion | undefined): Log | undefined =>
  session.logs().logs.find((log) => occasion ?? log.captured !== 'compaction');

function startOf(session: SessionReader, previous: Log | undefined): Date {
  const stated = [previous?.until, previous?.date.replace(' ', 'T')].map((text) => new Date(text ?? NaN));
  // A log that is dated ahead of this machine's clock must not hide today's work.
  const start = stated.find((time) => time.getTime() <= Date.now());
  return start ?? new Date(statOf(session.dir)?.birthtimeMs ?? 0);
}

function journalSince(session: SessionReader, caller: Caller, start: Date): JournalEntry[] {
  // A conversation that no hook has bound is not among the session's.
  const isUnbound =
    caller.kind === 'conversation' && STATE.binding(session.workspace, caller).read()?.session !== session.id;
  const own = isUnbound ? readJournal(session.workspace, caller).filter((entry) => entry.session === session.id) : [];
  const since = start.toISOString();
  return [...sessionJournal(session), ...own].filter(({ at }) => at > since);
}

const recordsWritten = (journal: readonly JournalEntry[], action: RegExp): Set<string | undefined> =>
  new Set(journal.flatMap((entry) => (entry.type === 'write' && action.test(entry.action) ? [entry.record] : [])));

/** A wrap's own progress entry follows that one, and would otherwise hide its next steps. */
function nextRecorded(session: SessionReader, journal: readonly JournalEntry[]): string[] {
  if (recordsWritten(journal, /^progress (?:add|edit)$/).size === 0) return [];
  return (latestEntry(session.progress().records)?.next ?? []).map(maskSecrets);
}

/** A red test is none, nor is a command that has passed since. */
function isDeadEnd({ workspace }: SessionReader, { command, caller }: { command: string; caller: Caller }): boolean {
  if (runsCheck(command)) return false;
  return caller.kind === 'person' || (readAttention(workspace, caller).failing?.includes(command) ?? true);
}

function failedIn(
  session: SessionReader,
  journal: readonly JournalEntry[],
  start: Date,
  previous: Log | undefined,
): LoggedFailure[] {
  const written = recordsWritten(journal, /^failure (?:add|again)$/);
  const { records } = session.failures();
  const minute = formatMinute(start);
  const recorded = records.flatMap(({ id, title, why, seen = [], from, resolved }) => {
    const times = Math.max(seen.length, 1);
    const isLogged = previous?.failed.some((line) => line.record === id && line.times === times);
    // One that was typed into the file passed no command.
    const isNew = !from && !isLogged && (!previous || seen.some((time) => time > minute));
    return !resolved && (written.has(id) || isNew) ? [{ record: id, title, why, times }] : [];
  });
  const known = new Set(records.flatMap(({ commands = [] }) => commands));
  const causes = new Map(
    journal.flatMap((entry) =>
      entry.type === 'failed' && isDeadEnd(session, entry) ? [[entry.command, entry.cause]] : [],
    ),
  );
  const commands = [...causes].flatMap(([command, why]) =>
    known.has(command) ? [] : [{ title: command, command, why }],
  );
  return [...recorded.slice(-MOST.gathered), ...commands.slice(-MOST.commands)];
}

/**
 * The log of all that the session has done since its last one. `hasWork` is false where the journal shows nothing.
 * The person's prompts stay out of it, since it may be committed.
 */
export function gatherLog(
  session: SessionReader,
  caller: Caller,
  told: Told,
  captured?: Occasion,
): LogContent & { hasWork: boolean } {
  const { workspace } = session;
  const until = new Date().toISOString();
  const previous = previousLog(session, captured);
  const start = startOf(session, previous);
  const journal = journalSince(session, caller, start);
  const commits = commitsSince(workspace, start, previous?.head);

  const tickets = session.tickets().records;
  const [finished, decided] = [
    recordsWritten(journal, /^ticket done$/),
    recordsWritten(journal, /^(?:decision add|remember)$/),
  ];
  const doing = tickets.filter(({ status }) => status === 'doing').slice(-MOST.gathered);
  const decisions = decided.size > 0 ? session.decisions().records : [];
  const recorded = [
    ...tickets.filter(({ id, status }) => status === 'done' && finished.has(id)).map((ticket) => `✓ ${label(ticket)}`),
    ...decisions.filter(({ id, status }) => status === 'active' && decided.has(id)).map(label),
  ];
  const unsaid = [...commits.map(({ subject }) => subject).reverse(), ...doing.map((ticket) => `… ${label(ticket)}`)];
  const said = told.did ?? [];
  const did = distinct([...said, ...capped([...recorded, ...(said.length > 0 ? [] : unsaid)], MOST.gathered)]);

  const seenWritten = journal.flatMap((entry) => (entry.type === 'files' ? entry.files : []));
  // Git cannot tell one session's changes from another's, so it is asked only where no hook was watching.
  const store = `${relativePath(workspace.root, workspace.storeDir)}/`;
  const fromGit = (): string[] => filesChangedIn(workspace, commits).filter((file) => !file.startsWith(store));
  const files = distinct(seenWritten.length > 0 || captured ? seenWritten : fromGit()).sort();

  const failed = failedIn(session, journal, start, previous);
  const todos = (trailOf(session, caller).todos?.items ?? []).flatMap(({ text, status }) =>
    text && status !== 'done' ? text : [],
  );
  const gist = [
    told.summary,
    (said.length > 0 ? said : did).join('; '),
    told.discovered?.[0],
    files.join(', '),
    failed[0]?.title,
  ];
  return {
    summary: shorten(gist.find(Boolean) ?? session.id, SUMMARY_BYTES),
    captured,
    commits: commits.length,
    until,
    head: (commits[0] ?? latestCommit(workspace))?.hash.slice(0, 12),
    did,
    discovered: told.discovered ?? [],
    failed,
    next: told.next?.length
      ? told.next
      : distinct([...nextRecorded(session, journal), ...todos.slice(0, MOST.gathered), ...doing.map(label)]),
    files: capped(files, MOST.files),
    hasWork: journal.some(isWork),
  };
}
