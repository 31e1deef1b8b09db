import * as v from 'valibot';
import { callerNames } from '../agents/conversations';
import { count } from '../core/limits';
import { Refusal } from '../core/refusal';
import { oneLine, shorten } from '../core/text';
import { formatMinute } from '../core/time';
import { changedRecords, differencesOf, type ChangedRecord } from '../session/history/describe';
import { keptFiles } from '../session/history/files';
import { catchUp } from '../session/history/keep';
import { nameOfRecord } from '../session/history/losses';
import { recoveryOf, restore as writeBack, reversalOf } from '../session/history/restore';
import { resolveSession } from '../session/resolve';
import { realPath } from '../store/files/disk';
import { ancestorsOf } from '../store/git/checkout';
import { hasHistory, historyOf, type History } from '../store/history/folder';
import { readChanges, type Change, type FileChange } from '../store/history/log';
import { BOUNDS } from '../store/history/trim';
import { findWorkspace, hasStore, type Workspace } from '../store/workspace';
import { defineAction } from './action';
import type { Context } from './context';
import { toggle, wholeNumber } from './inputs';
import { bullets, label, lines, paragraphs } from './present';

const LISTED_RECORDS = 12;

/** Where the store is gone, nothing in the project tells which folder held it. */
async function openHistory({ workspace: found, cwd }: Context): Promise<{ workspace: Workspace; history: History }> {
  const isKnown = (root: string): boolean => {
    const history = historyOf({ ...found, root });
    return history !== undefined && hasHistory(history);
  };
  const root = hasStore(found) ? undefined : ancestorsOf(realPath(cwd)).find(isKnown);
  const workspace = root ? findWorkspace(root, { userDir: found.userDir, newStoreAt: 'folder' }) : found;
  await catchUp(workspace);
  const history = historyOf(workspace);
  if (history && hasHistory(history)) return { workspace, history };
  throw new Refusal(
    'not-found',
    `There is no history of ${workspace.storeDir}.`,
    hasStore(workspace)
      ? `Check that ${history?.dir ?? 'your home folder'} can be written.`
      : 'Check the folder, or pass -C DIR.',
  );
}

/** A session's own files, and those that it shares with others. A person with no session sees every one. */
function filesInView(
  { caller, sessionId, env, session }: Context,
  workspace: Workspace,
): (file: FileChange) => boolean {
  const found = resolveSession(workspace, { caller, explicit: sessionId, variable: env.CARRYOVER_SESSION });
  if (found.kind === 'missing') return (file) => file.session === found.id;
  if (found.kind !== 'found' && (caller.kind === 'person' || !hasStore(workspace)))
    return ({ kind }) => kind !== 'state';
  const own = found.kind === 'found' ? found.session : session();
  const shared = keptFiles(workspace, [own]);
  return (file) => file.session === own.id || shared.has(file.file);
}

function recordLine(record: ChangedRecord): string {
  const { change, status, fields = [] } = record;
  const parts = [...(status ? [`${status.from} → ${status.to}`] : []), ...fields.filter((field) => field !== 'status')];
  const what = parts.length > 0 ? `: ${parts.join(', ')}` : '';
  return `${change} ${shorten(oneLine(nameOfRecord(record)), 160)}${what}`;
}

function recordLines(records: readonly ChangedRecord[]): string[] {
  const isMixed = new Set(records.flatMap(({ session }) => session ?? [])).size > 1;
  const more = records.length - LISTED_RECORDS;
  return [
    ...records
      .slice(0, LISTED_RECORDS)
      .map((record) => recordLine(record) + (isMixed && record.session ? ` (${record.session})` : '')),
    ...(more > 0 ? [`and ${count(more)} more`] : []),
  ];
}

function authorOf({ action, command, git, reverses }: Omit<Change, 'at' | 'files'>, who: string | undefined): string {
  const gitsDoing = git === 'switch' ? 'git: another branch or commit' : git && 'git reset or git stash';
  const how = reverses ? `restore ${reverses.join(' ')}` : (action ?? command ?? gitsDoing);
  return [who, how].filter(Boolean).join(', ') || 'outside Carryover';
}

const history = defineAction({
  name: 'history',
  summary: 'List the changes to the records, newest first, with who made each.',
  details: `They are kept on this machine for ${BOUNDS.days} days, outside the project.`,
  effect: 'read',
  input: v.strictObject({ last: v.optional(wholeNumber('How many changes. By default 20.', 1)) }),
  examples: ['', '--last 100 --json'],
  async run({ last = 20 }, context) {
    const { workspace, history } = await openHistory(context);
    const isInView = filesInView(context, workspace);
    const changes = readChanges(history)
      .map((change) => ({ ...change, files: change.files.filter(isInView) }))
      .filter(({ files }) => files.length > 0)
      .slice(-last)
      .reverse();
    const nameOf = callerNames(workspace, context.caller);
    return {
      changes: changes.map(({ at, files, ...change }) => ({
        ...change,
        who: change.by && nameOf(change.by),
        date: formatMinute(new Date(at)),
        files: files.map(({ file }) => file),
        records: changedRecords(differencesOf(history, { files })),
      })),
    };
  },
  present: ({ changes }) =>
    paragraphs(
      lines(
        ...changes.flatMap((change) => {
          const records = recordLines(change.records);
          const body = records.length > 0 ? records : [`no record changed in ${change.files.slice(0, 3).join(', ')}`];
          return [
            `${change.number}  ${change.date}  ${authorOf(change, change.who)}`,
            ...body.map((line) => `    ${line}`),
          ];
        }),
      ) || 'Nothing has changed yet.',
      changes.length > 0 && 'Run "carryover restore N" to reverse change N.',
    ),
});

const changeNumber = v.pipe(v.string(), v.regex(/^#?\d+$/, 'must be a number from "carryover history"'));

const restore = defineAction({
  name: 'restore',
  summary: 'Reverse a change, or bring back the records that the last destructive one took.',
  details: 'What was added or changed since is kept. A restore is itself a change, and can be reversed.',
  effect: 'privileged',
  input: v.strictObject({
    change: v.optional(
      v.pipe(v.array(changeNumber), v.title('N'), v.description('A change to reverse, from "history".')),
    ),
    from: v.optional(wholeNumber('Only bring back what this change took, and leave the rest of it.', 1)),
    dryRun: toggle('Say what it would do, and write nothing.'),
  }),
  positional: ['change'],
  examples: ['', '12', '--from 9 --dry-run'],
  async run({ change = [], from, dryRun = false }, context) {
    if (change.length > 0 && from !== undefined) throw new Refusal('usage', 'Give either N or --from N.');
    const { workspace, history } = await openHistory(context);
    const numbers = change.map((word) => Number(word.replace('#', '')));
    const restoration =
      numbers.length > 0 ? reversalOf(history, numbers) : recoveryOf(workspace, history, from, context.sessionId);
    const reversed = restoration.changes.map(({ number }) => number);
    const outcome = dryRun
      ? { records: changedRecords(restoration.plan), cameIntoForce: [], leftForce: [] }
      : await writeBack(workspace, history, restoration);
    return { reversed, whole: numbers.length > 0, dryRun, files: restoration.plan.map(({ file }) => file), ...outcome };
  },
  present({ reversed, whole, dryRun, files, records, cameIntoForce, leftForce }) {
    const named = `change ${reversed.join(', ')}`;
    if (files.length === 0) return `Nothing to do: ${named} is reversed already.`;
    const [done, planned] = whole
      ? [`Reversed ${named}`, `Would reverse ${named}`]
      : [`Brought back what ${named} took`, `Would bring back what ${named} took`];
    return lines(
      bullets(dryRun ? planned : done, records.length > 0 ? recordLines(records) : files),
      bullets('Now in force', cameIntoForce.slice(0, LISTED_RECORDS).map(label)),
      bullets('No longer in force', leftForce.slice(0, LISTED_RECORDS).map(label)),
    );
  },
});

export const HISTORY_ACTIONS = [history, restore] as const;
