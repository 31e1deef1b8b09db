import * as v from 'valibot';
import { failureKey } from '../../core/memory/repeats';
import { Refusal } from '../../core/refusal';
import { oneLine } from '../../core/text';
import { editMemory, findLesson, loadMemory, stored, withProposal, type Lesson } from '../../session/memory/file';
import { proposeRepeats } from '../../session/memory/repeats';
import { reviewed } from '../../session/memory/sources';
import { hasStore } from '../../store/workspace';
import { defineAction } from '../action';
import type { Context } from '../context';
import { line, recordId } from '../inputs';
import { lines, listing, paragraphs } from '../present';
import { checkLine, LESSON_INPUTS, lessonText, sourceFields } from './fields';
import { aftermathLines } from './repeats';

/** Only what is approved passes between sessions, so a conversation sees that and what came from its own. */
function visibleTo(context: Context, lessons: readonly Lesson[]): Lesson[] {
  if (context.caller.kind === 'person') return [...lessons];
  const { id } = context.session();
  return lessons.filter(
    ({ status, proposed, occurrences = [] }) =>
      status === 'approved' ||
      proposed?.endsWith(`(${id})`) === true ||
      occurrences.some((place) => place.startsWith(`${id}/`)),
  );
}

const propose = defineAction({
  name: 'memory propose',
  summary: 'Propose a lesson for every session. It is briefed only once the user approves it.',
  effect: 'record',
  input: v.strictObject({ text: line('TEXT', 'The lesson, in one sentence.'), ...LESSON_INPUTS }),
  positional: ['text'],
  aliases: { names: ['memory add'] },
  examples: ['"Money is kept in whole cents" --source docs/money.md --owner billing'],
  async run({ text: title, source, ...rest }, context) {
    const { workspace, caller, minute } = context;
    if (!hasStore(workspace)) context.session();
    const proposed = caller.kind === 'conversation' ? `${minute} (${context.session().id})` : minute;
    const draft = { title, ...rest, ...sourceFields(context, source), proposed };
    const { lesson, existed } = await editMemory(workspace, (memory, language) => {
      const same = memory.records.find(
        (other) => other.status !== 'retired' && failureKey(other.title) === failureKey(title),
      );
      if (same?.status === 'rejected')
        throw new Refusal(
          'invalid',
          `The user has rejected this lesson, as ${same.id}.`,
          `They can take that back with "carryover memory approve ${same.id}".`,
        );
      const { document, record } = same
        ? { document: memory, record: same }
        : withProposal(workspace, memory, draft, language);
      return { document, result: { lesson: record, existed: same !== undefined } };
    });
    return { ...reviewed(workspace, stored(workspace, lesson)), existed };
  },
  present: (lesson) => lines(lessonText(lesson), lesson.existed && 'It was there already.'),
});

const listAll = defineAction({
  name: 'memory list',
  summary: 'List the lessons, and the proposals with their five questions.',
  effect: 'read',
  input: v.strictObject({}),
  examples: [''],
  run(_, context) {
    const { records, problems } = loadMemory(context.workspace);
    return { lessons: visibleTo(context, records).map((lesson) => reviewed(context.workspace, lesson)), problems };
  },
  present: ({ lessons, problems }) =>
    paragraphs(
      listing(
        lessons.map(({ id, status = '', stale, title }) => [id, stale ? `${status}, stale` : status, oneLine(title)]),
        'No lessons.',
        problems,
      ),
      ...lessons.map(
        ({ id, status, checks }) =>
          status === 'proposed' &&
          lines(`${id} waits for approval:`, ...checks.map((check) => `- ${checkLine(check)}`)),
      ),
    ),
});

const show = defineAction({
  name: 'memory show',
  summary: 'Show a lesson in full.',
  effect: 'read',
  input: v.strictObject({ id: recordId('lesson') }),
  positional: ['id'],
  examples: ['M-001'],
  run: ({ id }, context) =>
    reviewed(context.workspace, findLesson(visibleTo(context, loadMemory(context.workspace).records), id)),
  present: lessonText,
});

const scan = defineAction({
  name: 'memory scan',
  summary: 'Propose a lesson for each failure seen three times, after files were edited by hand or merged.',
  details: '"failure add", "failure again", "wrap" and "adopt" do this by themselves.',
  effect: 'record',
  input: v.strictObject({}),
  examples: [''],
  run: async (_, { workspace, minute }) => ({
    lessons: (await proposeRepeats(workspace, minute)).map(({ id, status }) => ({ id, status })),
  }),
  present: (output) => lines(...aftermathLines(output)) || 'No new repeats.',
});

export const MEMORY_ACTIONS = [propose, listAll, show, scan] as const;
