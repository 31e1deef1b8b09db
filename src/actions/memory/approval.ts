import * as v from 'valibot';
import type { Named, Patch } from '../../core/documents/dialect';
import { removeRecord } from '../../core/documents/editing';
import type { LessonEntry } from '../../core/documents/memory/lesson';
import { ifAsSeen } from '../../core/documents/seen';
import { Refusal } from '../../core/refusal';
import { syncFeedback, type Feedback } from '../../session/memory/feedback';
import { changeInMemory, editMemory, findLesson, stored, type Lesson } from '../../session/memory/file';
import { reviewed, sourceState, versionOf } from '../../session/memory/sources';
import { defineAction } from '../action';
import type { Context } from '../context';
import { requireEdit, was } from '../edits';
import { line, optionalLine, recordId, toggle } from '../inputs';
import { forbiddenGlobs, LIMIT_INPUTS } from '../limits';
import { bullets, label, lines } from '../present';
import { checkLine, LESSON_INPUTS, sourceFields } from './fields';
import { following } from './repeats';

const id = recordId('lesson');
const reason = optionalLine('REASON', 'Why.');

const FEEDBACK: Readonly<Record<Feedback['outcome'], string>> = {
  written: "Written to Claude Code's memory",
  removed: "Removed from Claude Code's memory",
  kept: "Left as it is in Claude Code's memory, since it was edited there",
};

function requirePerson({ caller }: Context): void {
  if (caller.kind === 'conversation')
    throw new Refusal(
      'invalid',
      'An agent can only propose a lesson.',
      "The user rules on it, in the dashboard's Memory view or in a terminal of their own.",
    );
}

async function withFeedback({ workspace }: Context, lesson: Lesson, create = false) {
  const warnings: string[] = [];
  const feedback = await following(warnings, "Claude Code's memory was not changed", () =>
    syncFeedback(workspace, lesson, create),
  );
  return { ...reviewed(workspace, lesson), feedback, warnings };
}

async function rule(
  context: Context,
  id: string,
  patchOf: (lesson: Named<LessonEntry>) => Patch<LessonEntry>,
  toClaude = false,
) {
  requirePerson(context);
  return withFeedback(context, await changeInMemory(context.workspace, id, patchOf), toClaude);
}

const outcomeText = (lesson: Awaited<ReturnType<typeof rule>>, outcome: string = lesson.status ?? ''): string =>
  lines(
    `${label(lesson)}: ${outcome}`,
    lesson.feedback && `${FEEDBACK[lesson.feedback.outcome]}: ${lesson.feedback.file}`,
    ...lesson.warnings,
  );

const dated = (minute: string, note: string | undefined): string => [minute, note].filter(Boolean).join(' ');

/** A lesson that is approved after its source has gone stands on the person's word, and is stale no longer. */
function renewedSource({ workspace }: Context, lesson: LessonEntry): Patch<LessonEntry> {
  const state = sourceState(workspace, lesson);
  if (lesson.source) return { version: versionOf(workspace, lesson.source) ?? (state === 'missing' ? '' : undefined) };
  return state === 'resolved' || state === 'missing' ? { source: lesson.occurrences?.at(-1) } : {};
}

const approve = defineAction({
  name: 'memory approve',
  summary: 'Approve a lesson, so that every session is briefed on it. For a stale one, say that it still holds.',
  effect: 'privileged',
  input: v.strictObject({ id, claude: toggle("Also write it to Claude Code's auto-memory, as feedback.") }),
  positional: ['id'],
  examples: ['M-001', 'M-001 --claude'],
  run: ({ id, claude }, context) =>
    rule(
      context,
      id,
      (lesson) => ({
        status: 'approved',
        approved: context.minute,
        rejected: '',
        retired: '',
        ...renewedSource(context, lesson),
      }),
      claude,
    ),
  present: (lesson) =>
    lines(
      outcomeText(lesson),
      bullets('To look at', lesson.checks.filter(({ answer }) => answer === 'no').map(checkLine)),
    ),
});

const reject = defineAction({
  name: 'memory reject',
  summary: 'Reject a lesson. It is kept among the retired ones, so that it is not proposed again.',
  effect: 'privileged',
  input: v.strictObject({ id, reason }),
  positional: ['id', 'reason'],
  examples: ['M-002 "true of one ticket only"'],
  run: ({ id, reason }, context) =>
    rule(context, id, () => ({ status: 'rejected', rejected: dated(context.minute, reason), approved: '' })),
  present: (lesson) => outcomeText(lesson),
});

const retire = defineAction({
  name: 'memory retire',
  summary: 'Retire a lesson that no longer holds.',
  effect: 'privileged',
  input: v.strictObject({ id, reason }),
  positional: ['id', 'reason'],
  examples: ['M-001 "the proxy is gone"'],
  run: ({ id, reason }, context) =>
    rule(context, id, () => ({ status: 'retired', retired: dated(context.minute, reason), rejected: '' })),
  present: (lesson) => outcomeText(lesson),
});

const reopen = defineAction({
  name: 'memory reopen',
  summary: 'Make a lesson a proposal again.',
  effect: 'privileged',
  input: v.strictObject({ id }),
  positional: ['id'],
  examples: ['M-001'],
  run: ({ id }, context) => rule(context, id, () => ({ status: 'proposed', approved: '', rejected: '', retired: '' })),
  present: (lesson) => outcomeText(lesson),
});

const edit = defineAction({
  name: 'memory edit',
  summary: "Change a lesson's words or fields.",
  details: 'An empty value removes the field.',
  effect: 'privileged',
  input: v.strictObject({
    id,
    title: v.optional(line('TEXT', 'The new words.')),
    ...LESSON_INPUTS,
    ...LIMIT_INPUTS,
    was,
  }),
  positional: ['id'],
  examples: ['M-001 --owner platform --retire-when "the proxy is replaced"'],
  run({ id, was, ...changes }, context) {
    requireEdit('memory edit', changes, was);
    const forbid = forbiddenGlobs(context, changes.forbid);
    return rule(context, id, (now) => ({
      ...ifAsSeen(was, now, { ...changes, forbid }),
      ...sourceFields(context, changes.source),
    }));
  },
  present: (lesson) => outcomeText(lesson, 'changed'),
});

const remove = defineAction({
  name: 'memory remove',
  summary: 'Remove a lesson from the file. Unlike a rejected one, it can be proposed again.',
  effect: 'privileged',
  input: v.strictObject({ id }),
  positional: ['id'],
  examples: ['M-004'],
  async run({ id }, context) {
    requirePerson(context);
    const removed = await editMemory(context.workspace, (memory) => {
      const lesson = findLesson(memory.records, id);
      return { document: removeRecord(memory, lesson), result: lesson };
    });
    return withFeedback(context, stored(context.workspace, { ...removed, status: 'retired' }));
  },
  present: (lesson) => outcomeText(lesson, 'removed'),
});

export const APPROVAL_ACTIONS = [approve, reject, retire, reopen, edit, remove] as const;
