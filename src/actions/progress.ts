import * as v from 'valibot';
import { PROGRESS } from '../core/documents/progress';
import type { ProgressEntry } from '../core/documents/progress/progress';
import { summariseProgress } from '../core/documents/progress/summary';
import { ifAsSeen } from '../core/documents/seen';
import type { SessionReader } from '../session/reader';
import { addTo, changeIn } from '../store/documents/edit';
import type { Stored } from '../store/documents/load';
import { describeProblem } from '../store/problem';
import { defineAction } from './action';
import { requireEdit, was } from './edits';
import { list, recordId } from './inputs';
import { bullets, label, lines, paragraphs } from './present';
import { defineRemoval } from './removal';

type Given = Pick<ProgressEntry, 'done' | 'inProgress' | 'blocked' | 'next' | 'notes'>;

const FIELDS = {
  done: list('TEXT', 'Something finished, such as a pull request.'),
  inProgress: list('TEXT', 'Something under way.'),
  blocked: list('TEXT', 'Something that is held up.'),
  next: list('TEXT', 'A next step. The newest are briefed.'),
  note: list('TEXT', 'Anything else.'),
};

const entryText = (entry: Stored<ProgressEntry>): string =>
  lines(
    label(entry),
    bullets('Done', entry.done),
    bullets('In progress', entry.inProgress),
    bullets('Blocked', entry.blocked),
    bullets('Next', entry.next),
    bullets('Notes', entry.notes),
  );

/** What the tickets and decisions say, followed by what is given. */
function listsOf(session: SessionReader, given: Given): Given {
  const summary = summariseProgress(session.tickets().records, session.decisions().records, session.progress().records);
  const joined = (part: keyof typeof summary): string[] => [...new Set([...summary[part], ...(given[part] ?? [])])];
  return {
    done: joined('done'),
    inProgress: joined('inProgress'),
    blocked: joined('blocked'),
    next: given.next,
    notes: joined('notes'),
  };
}

const addEntry = (session: SessionReader, minute: string, lists: Given): Promise<Stored<ProgressEntry>> =>
  addTo(session, PROGRESS, { whole: { title: minute, ...lists } });

/** For a caller that was not asked for an entry, and so adds no empty one. */
export async function addProgressIfAny(
  session: SessionReader,
  minute: string,
  given: Given,
): Promise<Stored<ProgressEntry> | undefined> {
  const lists = listsOf(session, given);
  return Object.values(lists).flat().some(Boolean) ? addEntry(session, minute, lists) : undefined;
}

const add = defineAction({
  name: 'progress add',
  summary: 'Add a dated entry. Done, In Progress and Blocked are filled from the tickets.',
  details: 'New decisions are linked under Notes. What an earlier entry reported as done is not repeated.',
  effect: 'record',
  input: v.strictObject(FIELDS),
  aliases: { keys: { did: 'done', doing: 'inProgress' } },
  examples: ['--next "Exchange old cookies" --done "Opened the pull request"'],
  run: ({ note, ...rest }, { session, minute }) =>
    addEntry(session(), minute, listsOf(session(), { ...rest, notes: note })),
  present: entryText,
});

const edit = defineAction({
  name: 'progress edit',
  summary: 'Change the lists of a progress entry.',
  details: 'A list that is given replaces the old one. An empty value clears it.',
  effect: 'record',
  input: v.strictObject({ id: recordId('entry'), ...FIELDS, was }),
  positional: ['id'],
  examples: ['p.8c84fc --next "Ask about the cookie name"'],
  run({ id, was, ...changes }, { session }) {
    requireEdit('progress edit', changes, was);
    const { note, ...rest } = changes;
    return changeIn(session(), PROGRESS, id, (now) => ifAsSeen(was, now, { ...rest, notes: note }));
  },
  present: entryText,
});

const listAll = defineAction({
  name: 'progress list',
  summary: 'Show the progress entries.',
  effect: 'read',
  input: v.strictObject({}),
  examples: [''],
  run(_, { session }) {
    const { records, problems } = session().progress();
    return { progress: records, problems };
  },
  present: ({ progress, problems }) =>
    paragraphs(progress.map(entryText).join('\n\n'), bullets('Problems', problems.map(describeProblem))) ||
    'No progress entries.',
});

export const PROGRESS_ACTIONS = [add, edit, defineRemoval('progress remove', PROGRESS), listAll] as const;
