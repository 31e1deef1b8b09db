import * as v from 'valibot';
import type { Patch } from '../core/documents/dialect';
import { FAILURES } from '../core/documents/failures';
import type { FailureEntry } from '../core/documents/failures/failure';
import { ifAsSeen } from '../core/documents/seen';
import { TICKETS } from '../core/documents/tickets';
import { oneLine } from '../core/text';
import type { Failure } from '../session/reader';
import { changeById } from '../session/records/change';
import { addTo } from '../store/documents/edit';
import { defineAction } from './action';
import type { Context } from './context';
import { guardNotes } from './guardNotes';
import { requireEdit, was } from './edits';
import { line, list, optionalLine, recordId, toggle } from './inputs';
import { knownIds, naming, pathFilter, ticketsOfNewRecord, withOptionalLinks } from './links';
import { aftermathLines, countRepeats } from './memory/repeats';
import { fields, givenKeys, label, lines, listing } from './present';
import { remarkInputs, remarksIn } from './remarks';
import { defineRemoval } from './removal';

const id = recordId('failed attempt');
const WHY = 'Why it failed.';
const REMARKS = ['tried', 'error'] as const;
const FIELDS = {
  instead: optionalLine('TEXT', 'What to do instead.'),
  path: list('GLOB', 'Files that it concerns.'),
  avoid: list('TEXT', 'A name or literal text that would repeat it.'),
  command: list('TEXT', 'A command that would repeat it.'),
  ticket: list('ID', 'A ticket that it belongs to.'),
  pinned: toggle('Keep it ahead of the others in the briefing.'),
};

const timesSeen = ({ seen }: Failure): number => Math.max(seen?.length ?? 0, 1);

export const failureRow = (failure: Failure): string[] => [
  failure.id,
  failure.resolved ? 'resolved' : `${timesSeen(failure)}×`,
  oneLine(failure.why ? `${failure.title} (${failure.why})` : failure.title),
];

async function change(context: Context, id: string, patchOf: (failure: FailureEntry) => Patch<FailureEntry>) {
  let patch: Patch<FailureEntry> = {};
  const session = context.session();
  const failure = await changeById(session, FAILURES, id, (was) => (patch = patchOf(was)));
  return context.wrote('failure', failure, givenKeys(patch));
}

const add = defineAction({
  name: 'failure add',
  summary: 'Record a failed attempt, so that it is not tried again.',
  effect: 'record',
  input: v.strictObject({
    title: line('TITLE', 'What was tried.'),
    why: line('TEXT', WHY),
    ...FIELDS,
    ...remarkInputs(REMARKS),
  }),
  positional: ['title'],
  aliases: { names: ['failure create', 'failure record', 'failure log'], unlisted: REMARKS },
  examples: [
    '"Keep the token in localStorage" --why "Login runs on another origin" --avoid localStorage.setItem',
    '"Reset the database" --why "It drops the fixtures" --command "npm run db:reset" --instead "npm run db:seed"',
  ],
  async run({ path, command, ticket, tried, error, ...rest }, context) {
    const why = [rest.why, ...remarksIn(REMARKS, { tried, error })].join('; ');
    const whole = { ...rest, why, seen: [context.minute], paths: path, commands: command };
    const tickets = ticketsOfNewRecord(context, ticket);
    const failure = await withOptionalLinks((withLinks) =>
      addTo(context.session(), FAILURES, { whole: { ...whole, tickets: withLinks || ticket ? tickets : undefined } }),
    );
    return { ...context.wrote('failure', failure), ...(await countRepeats(context)) };
  },
  present: (failure) => lines(label(failure), ...guardNotes(failure), ...aftermathLines(failure)),
});

const again = defineAction({
  name: 'failure again',
  summary: 'Note that a failed attempt was made once more.',
  effect: 'record',
  input: v.strictObject({ id }),
  positional: ['id'],
  examples: ['F-001'],
  async run({ id }, context) {
    const failure = await change(context, id, ({ seen = [] }) => ({ seen: [...seen, context.minute], resolved: '' }));
    return { ...failure, ...(await countRepeats(context)) };
  },
  present: (failure) => lines(`${label(failure)}: seen ${timesSeen(failure)} times`, ...aftermathLines(failure)),
});

const edit = defineAction({
  name: 'failure edit',
  summary: "Change a failed attempt's title or fields.",
  details: 'A list that is given replaces the old one. An empty value removes the field.',
  effect: 'record',
  input: v.strictObject({
    id,
    title: v.optional(line('TEXT', 'The new title.')),
    why: optionalLine('TEXT', WHY),
    ...FIELDS,
    was,
  }),
  positional: ['id'],
  examples: ['F-001 --instead "an HttpOnly cookie"'],
  run({ id, was, ...changes }, context) {
    requireEdit('failure edit', changes, was);
    const { path, command, ticket, ...rest } = changes;
    const tickets = knownIds(context.session(), TICKETS, ticket);
    return change(context, id, (now) => ifAsSeen(was, now, { ...rest, paths: path, commands: command, tickets }));
  },
  present: (failure) => `${label(failure)}: changed`,
});

const resolve = defineAction({
  name: 'failure resolve',
  summary: 'Say that its cause is gone. It is then no longer briefed or guarded against.',
  effect: 'record',
  input: v.strictObject({ id, note: optionalLine('NOTE', 'What changed.'), undo: toggle('It still applies.') }),
  positional: ['id', 'note'],
  examples: ['F-001 "login moved to the same origin"'],
  run: ({ id, note, undo }, context) =>
    change(context, id, () => ({ resolved: undo ? '' : [context.minute, note].filter(Boolean).join(' ') })),
  present: (failure) => `${label(failure)}: ${failure.resolved ? 'resolved' : 'open'}`,
});

const listAll = defineAction({
  name: 'failure list',
  summary: 'List the failed attempts.',
  effect: 'read',
  input: v.strictObject({ path: pathFilter }),
  examples: ['', '--path src/auth/login.ts'],
  run({ path }, { session }) {
    const { records, problems } = session().failures();
    return { failures: records.filter(naming(path)), problems };
  },
  present: ({ failures, problems }) => listing(failures.map(failureRow), 'No failed attempts.', problems),
});

const show = defineAction({
  name: 'failure show',
  summary: 'Show a failed attempt in full.',
  effect: 'read',
  input: v.strictObject({ id }),
  positional: ['id'],
  examples: ['F-001'],
  run: ({ id }, { session }) => session().find(FAILURES, id),
  present: (failure) =>
    lines(
      label(failure),
      fields({
        Seen: failure.seen,
        Why: failure.why,
        Instead: failure.instead,
        Paths: failure.paths,
        Avoid: failure.avoid,
        Commands: failure.commands,
        Tickets: failure.tickets,
        Pinned: failure.pinned,
        Resolved: failure.resolved,
        'Copied from': failure.from,
        File: `${failure.file}:${failure.line}`,
      }),
    ),
});

const remove = defineRemoval('failure remove', FAILURES);

export const FAILURE_ACTIONS = [add, again, edit, resolve, remove, listAll, show] as const;
