import * as v from 'valibot';
import { budgetLines } from '../core/budget';
import { handoffText } from '../core/documents/handoff';
import { readBudget } from '../session/budget/meter';
import { handWrittenHandoff } from '../session/handoff/files';
import { buildHandoff, refreshHandoff } from '../session/handoff/handoff';
import { STATE } from '../store/state/files';
import { defineAction } from './action';
import { toggle } from './inputs';
import { bullets, paragraphs } from './present';

const handoff = defineAction({
  name: 'handoff',
  summary: 'Write handoff.md: a checkpoint from which a fresh agent can take over.',
  details: 'A handoff.md that someone wrote or edited is left alone, and this goes to handoff.generated.md.',
  effect: 'record',
  input: v.strictObject({ dryRun: toggle('Print it, and write nothing.') }),
  examples: ['', '--json'],
  async run({ dryRun = false }, { session, workspace }) {
    const parts = buildHandoff(session());
    const saved = dryRun ? undefined : await refreshHandoff(session(), { handoff: parts });
    const handWritten = handWrittenHandoff(session());
    return { ...parts, ...saved, dryRun, handWritten, text: handoffText(parts, workspace.settings.language) };
  },
  present: ({ text, file, handWritten }) =>
    paragraphs(
      text.trimEnd(),
      handWritten && `${handWritten.file} was written by hand, and is left alone.`,
      file && `It is in ${file}.`,
    ),
});

const budgetText = (left: Parameters<typeof budgetLines>[0]): string =>
  bullets('Budget left', budgetLines(left)) || 'The plan has no budget.';

const show = defineAction({
  name: 'budget show',
  summary: "Show what is left of the plan's budget of actions and time.",
  effect: 'read',
  input: v.strictObject({}),
  examples: [''],
  run: (_, { session }) => readBudget(session(), session().plan().plan.budget),
  present: budgetText,
});

const reset = defineAction({
  name: 'budget reset',
  summary: 'Count the budget from now on.',
  effect: 'privileged',
  input: v.strictObject({}),
  examples: [''],
  run(_, { session }) {
    STATE.budget(session()).remove();
    return readBudget(session(), session().plan().plan.budget);
  },
  present: budgetText,
});

export const HANDOFF_ACTIONS = [handoff, show, reset] as const;
