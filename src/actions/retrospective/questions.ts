import * as v from 'valibot';
import { addRow, changeRow, removeRow, type Cells, type RowEdit } from '../../core/documents/questions/edit';
import {
  commitKey,
  readQuestions,
  type Mistake,
  type Question,
  type TableKind,
} from '../../core/documents/questions/read';
import {
  MISTAKE_COLUMNS,
  PREREQUISITE_SEPARATOR,
  QUESTION_COLUMNS,
  TRIGGERS,
} from '../../core/documents/questions/schema';
import { scan, type Page } from '../../core/markdown/page';
import { Refusal } from '../../core/refusal';
import { maskSecrets } from '../../core/secrets';
import { oneLine, shorten } from '../../core/text';
import { editQuestions, problemsOfQuestions } from '../../session/retrospective/questions';
import { waitingQuestions } from '../../session/retrospective/waitingQuestions';
import { commitLabel, commitsSince, findCommit, latestCommit, type Commit } from '../../store/git/commits';
import { defineAction } from '../action';
import type { Context } from '../context';
import { choice, line, list, optionalLine, prose, recordId } from '../inputs';
import { listing, requireChange } from '../present';

const UNCOMMITTED = '(none)';
const UNSORTED = 'unsorted';

const words = (description: string) => v.pipe(prose(description).wrapped, v.nonEmpty('must not be empty'));
const commit = optionalLine('HASH', 'The commit that it belongs to. By default the latest.');
const [concept, category] = [
  line('TEXT', QUESTION_COLUMNS.concept.writing),
  line('TEXT', QUESTION_COLUMNS.category.writing),
];
const trigger = choice(TRIGGERS, QUESTION_COLUMNS.trigger.writing);
const after = list('CONCEPT', QUESTION_COLUMNS.after.writing);
const pattern = line('TEXT', MISTAKE_COLUMNS.pattern.writing);
const fix = optionalLine('TEXT', MISTAKE_COLUMNS.fix.writing);

const joined = (concepts: readonly string[] | undefined): string | undefined =>
  concepts?.join(`${PREREQUISITE_SEPARATOR} `);

const keyOf = (row: Question | Mistake): string => ('concept' in row ? row.concept : row.pattern);
const textOf = (row: Question | Mistake): string =>
  shorten(oneLine('concept' in row ? row.question : row.mistake), 200);
const rowText = (row: Question | Mistake): string => `${row.id} ${keyOf(row)}: ${textOf(row)}`;

function append(context: Context, kind: TableKind, cells: Cells, given: string | Commit | undefined) {
  const { workspace } = context;
  const found = typeof given === 'object' ? given : given ? findCommit(workspace, given) : latestCommit(workspace);
  const heading = found ? commitLabel(found) : typeof given === 'string' && given ? given : UNCOMMITTED;
  return editQuestions(context.session(), (text, language) => addRow(text, kind, heading, cells, language));
}

function onRow(context: Context, kind: TableKind, id: string, edit: (page: Page, row: Question | Mistake) => RowEdit) {
  const session = context.session();
  return editQuestions(session, (text = '') => {
    const page = scan(text);
    const row = readQuestions(page)[kind].find((candidate) => candidate.id === id);
    const noun = kind.slice(0, -1);
    if (!row)
      throw new Refusal(
        'not-found',
        `No ${noun} ${id} in session "${session.id}".`,
        `Run "carryover ${noun} list" to see them all.`,
      );
    return edit(page, row);
  });
}

const add = defineAction({
  name: 'question add',
  summary: 'Record a question that the user asked, or a concept that the agent explained, for the retrospective.',
  effect: 'record',
  input: v.strictObject({ text: words(QUESTION_COLUMNS.question.writing), concept, category, trigger, after, commit }),
  positional: ['text'],
  examples: ['"Why does a refresh token rotate?" --concept "JWT - rotation" --category technical --trigger user-asked'],
  run: ({ text, after, commit, ...cells }, context) =>
    append(context, 'questions', { ...cells, question: maskSecrets(text), after: joined(after) }, commit),
  present: rowText,
});

const keep = defineAction({
  name: 'question keep',
  summary: 'Record a question that waits in the inbox, under the commit that followed it.',
  details: `Without --concept and --category it is filed as "${UNSORTED}".`,
  effect: 'record',
  input: v.strictObject({ id: recordId('inbox item'), concept: v.optional(concept), category: v.optional(category) }),
  positional: ['id'],
  examples: ['q.3fa2c1 --concept "JWT - rotation" --category technical'],
  run({ id, concept = UNSORTED, category = UNSORTED }, context) {
    const caught = waitingQuestions(context.session()).find((question) => question.id === id);
    if (!caught)
      throw new Refusal('not-found', `No question ${id} is waiting.`, 'Run "carryover inbox list" to see what is.');
    const next = commitsSince(context.workspace, new Date(caught.at), undefined).at(-1);
    return append(context, 'questions', { question: caught.text, concept, category, trigger: 'user-asked' }, next);
  },
  present: rowText,
});

const edit = defineAction({
  name: 'question edit',
  summary: "Change a question's concept, category, trigger or prerequisites.",
  effect: 'record',
  input: v.strictObject({
    id: recordId('question'),
    concept: v.optional(concept),
    category: v.optional(category),
    trigger: v.optional(trigger),
    after,
  }),
  positional: ['id'],
  examples: ['q.3fa2c1 --concept "JWT - rotation"'],
  run({ id, ...changes }, context) {
    requireChange('question edit', changes);
    return onRow(context, 'questions', id, (page, row) =>
      changeRow(page, 'questions', row, { ...changes, after: joined(changes.after) }),
    );
  },
  present: rowText,
});

const addMistake = defineAction({
  name: 'mistake add',
  summary: "Record one of the agent's own mistakes, for the retrospective.",
  effect: 'record',
  input: v.strictObject({ text: words(MISTAKE_COLUMNS.mistake.writing), pattern, fix, commit }),
  positional: ['text'],
  examples: ['"Called a method that does not exist" --pattern "guessed an API" --fix "Read the types first"'],
  run: ({ text, pattern, fix, commit }, context) =>
    append(context, 'mistakes', { mistake: maskSecrets(text), pattern, fix: fix && maskSecrets(fix) }, commit),
  present: rowText,
});

const defineList = <const Noun extends 'question' | 'mistake'>(noun: Noun) =>
  defineAction({
    name: `${noun} list`,
    summary: `List the ${noun}s that are recorded for the retrospective.`,
    effect: 'read',
    input: v.strictObject({}),
    examples: [''],
    run(_, { session }) {
      const read = session().questions();
      const rows: readonly (Question | Mistake)[] = noun === 'question' ? read.questions : read.mistakes;
      return { rows, problems: problemsOfQuestions(read) };
    },
    present: ({ rows, problems }) =>
      listing(
        rows.map((row) => [row.id, commitKey(row.commit), `${keyOf(row)}: ${textOf(row)}`]),
        `No ${noun}s.`,
        problems,
      ),
  });

const defineRemoval = <const Noun extends 'question' | 'mistake'>(noun: Noun, example: string) =>
  defineAction({
    name: `${noun} remove`,
    summary: `Remove a ${noun} from the retrospective's file.`,
    effect: 'privileged',
    input: v.strictObject({ id: recordId(noun) }),
    positional: ['id'],
    examples: [example],
    run: ({ id }, context) => onRow(context, noun === 'question' ? 'questions' : 'mistakes', id, removeRow),
    present: (row) => `${rowText(row)}: removed`,
  });

export const QUESTION_ACTIONS = [
  add,
  keep,
  edit,
  defineRemoval('question', 'q.3fa2c1'),
  defineList('question'),
  addMistake,
  defineRemoval('mistake', 'x.90b1de'),
  defineList('mistake'),
] as const;
