import * as v from 'valibot';
import { Refusal } from '../core/refusal';
import { oneLine, shorten } from '../core/text';
import { formatMinute } from '../core/time';
import { completeSession } from '../session/create';
import { projectFilesInFolder, projectFilesInStore } from '../session/place/folder';
import { readerOf, type SessionReader } from '../session/reader';
import { copyLiveRecords } from '../session/records/copy';
import { editPlan, editPlanFrontMatter } from '../session/records/plan';
import { startOver } from '../session/startOver';
import { countTickets } from '../session/status/tickets';
import { relativePath } from '../store/files/disk';
import { findSession, lastActivity, listSessions, requireSession, sessionAt } from '../store/sessions';
import { readChoices, recordChoices } from '../store/state/checkout';
import { STATE } from '../store/state/files';
import { hasStore } from '../store/workspace';
import { defineAction } from './action';
import { prose, sessionId, toggle } from './inputs';
import { lines, table } from './present';

/** A goal that is there already is never replaced. */
async function fillPlan(
  session: SessionReader,
  goal: string | undefined,
  source: SessionReader | undefined,
): Promise<string> {
  const from = source && source.plan().plan;
  const inherited = from && {
    doneWhen: from.doneWhen,
    allow: from.scope.paths,
    scopeNotes: from.scope.notes,
    forbid: from.forbidden.paths,
    forbiddenNotes: from.forbidden.notes,
    gates: from.gates,
  };
  if (!goal && !from) return session.plan().plan.goal;
  return (await editPlan(session, (plan) => ({ ...inherited, goal: plan.goal ? undefined : (goal ?? from?.goal) })))
    .goal;
}

const create = defineAction({
  name: 'session new',
  summary: 'Make a session, or complete a partial one. Nothing is overwritten.',
  effect: 'record',
  input: v.strictObject({
    id: sessionId('Its name, which is also its folder.'),
    goal: prose('What the session is for.'),
    from: v.optional(sessionId("Continue this session's plan, active decisions, failed attempts and open tickets.")),
  }),
  positional: ['id'],
  examples: ['login --goal "Move login to JWT without logging anyone out"', 'login-2 --from login'],
  async run({ id, goal, from }, { workspace, minute, caller }) {
    const session = readerOf(sessionAt(workspace, id));
    const existed = findSession(workspace, id) !== undefined;
    const source = from === undefined ? undefined : readerOf(requireSession(workspace, from));
    const copying = STATE.copying(session);
    if (source && existed && copying.read()?.from !== source.id)
      throw new Refusal('invalid', `Session "${id}" exists, and --from fills only a new one.`, 'Choose another id.');
    const folder = relativePath(workspace.root, session.dir);
    const [foreign] = projectFilesInFolder(session.dir);
    if (foreign !== undefined)
      throw new Refusal(
        'invalid',
        `${folder}/ holds the project's own files, such as ${foreign}.`,
        'Choose another id.',
      );
    const isBesideCode = !hasStore(workspace) && projectFilesInStore(workspace).length > 0;
    startOver(session, caller);
    if (source) copying.write({ from: source.id });
    const made = await completeSession(session);
    const present = await fillPlan(session, goal, source);
    if (source) await copyLiveRecords(source, session, minute);
    if (source) copying.remove();
    const keptGoal = existed && !!goal && present !== goal;
    return {
      id: session.id,
      folder,
      existed: existed && !source,
      made,
      goal: present,
      keptGoal,
      ...(isBesideCode && { isBesideCode }),
    };
  },
  present: ({ id, folder, existed, made, keptGoal, isBesideCode }) =>
    lines(
      existed ? `${id} exists in ${folder}/.` : `${id} made in ${folder}/.`,
      existed && (made.length > 0 ? `Added what was missing: ${made.join(', ')}.` : 'Nothing was missing.'),
      keptGoal && 'Its goal is kept. Change it with "carryover plan set --goal TEXT".',
      isBesideCode &&
        'The project keeps files of its own beside it. To part them, move it to another folder, and name that as "store" in .carryover.json.',
    ),
});

function summarise(session: SessionReader, defaultSession: string | undefined) {
  const { goal, archived } = session.plan().plan;
  return {
    id: session.id,
    goal,
    archived,
    isDefault: session.id === defaultSession,
    tickets: countTickets(session),
    unreadable: session.tickets().unreadable,
    lastActivity: formatMinute(new Date(lastActivity(session))),
  };
}

const list = defineAction({
  name: 'session list',
  summary: 'List the sessions, the most recently changed first.',
  effect: 'read',
  input: v.strictObject({ all: toggle('Also the archived ones.') }),
  examples: ['', '--all'],
  run({ all }, { workspace }) {
    const { defaultSession } = readChoices(workspace);
    const sessions = listSessions(workspace)
      .map((session) => summarise(readerOf(session), defaultSession))
      .filter((session) => all === true || !session.archived);
    return { sessions: sessions.sort((a, b) => b.lastActivity.localeCompare(a.lastActivity)) };
  },
  present: ({ sessions }) =>
    table(
      sessions.map(({ id, goal, archived, isDefault, tickets, unreadable, lastActivity }) => [
        id + (isDefault ? ' (default)' : '') + (archived ? ' (archived)' : ''),
        unreadable ? 'tickets unreadable' : `${tickets.done}/${tickets.total} done`,
        lastActivity,
        shorten(oneLine(goal), 160),
      ]),
    ) || 'No sessions. Run "carryover session new ID" to make one.',
});

const setDefault = defineAction({
  name: 'session default',
  summary: 'Set the session that new conversations in this checkout join.',
  effect: 'privileged',
  input: v.strictObject({ id: v.optional(sessionId('The session.')), none: toggle('Have no default.') }),
  positional: ['id'],
  examples: ['login', '--none'],
  run({ id, none }, { workspace }) {
    const session = idOrNone(id, none) === undefined ? undefined : requireSession(workspace, id ?? '');
    recordChoices(workspace, { defaultSession: session?.id });
    return { session: session?.id ?? null };
  },
  present: ({ session }) => defaultText(session),
});

export const defaultText = (session: string | null): string =>
  session === null ? 'This checkout has no default session.' : `${session} is the default session of this checkout.`;

export function idOrNone(id: string | undefined, none: boolean | undefined): string | undefined {
  if ((id === undefined) === (none === true)) return id;
  throw new Refusal('usage', "Give either a session's id or --none.", 'Run "carryover session list" to see them.');
}

const archive = defineAction({
  name: 'session archive',
  summary: 'Hide a session from lists and questions. Its files stay.',
  effect: 'privileged',
  input: v.strictObject({ id: sessionId('The session.'), undo: toggle('Bring it back.') }),
  positional: ['id'],
  examples: ['login', 'login --undo'],
  async run({ id, undo }, { workspace }) {
    const session = requireSession(workspace, id);
    const { archived } = await editPlanFrontMatter(session, { archived: undo ? undefined : true });
    if (archived && readChoices(workspace).defaultSession === session.id)
      recordChoices(workspace, { defaultSession: undefined });
    return { id: session.id, archived };
  },
  present: ({ id, archived }) => `${id} is ${archived ? 'archived' : 'open'}.`,
});

export const SESSION_ACTIONS = [create, list, setDefault, archive] as const;
