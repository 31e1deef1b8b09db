import * as v from 'valibot';
import { maskSecrets } from '../core/secrets';
import { addStep } from '../session/records/steps';
import { defineAction } from './action';
import { line, optionalLine } from './inputs';
import { bullets, label, listing, paragraphs } from './present';

const step = defineAction({
  name: 'step',
  summary: "Note a finished or blocked step on top of the session's section of session-progress.md.",
  details: 'It is a note for the next conversation. No step opens a gate.',
  effect: 'record',
  input: v.strictObject({
    name: line('NAME', 'The command or phase, such as plan.'),
    status: line('STATUS', 'Such as DONE, PASS, FAIL or BLOCK.'),
    note: optionalLine('NOTE', 'What it made, or what blocks it.'),
  }),
  positional: ['name', 'status', 'note'],
  examples: ['plan DONE plan.md', 'analyze BLOCK "task 3 breaks the contract"'],
  run: ({ name, status, note }, { session, minute }) =>
    addStep(session(), {
      date: minute,
      command: `/${name.replace(/^\/+/, '').replaceAll(' ', '-')}`,
      status,
      note: note && maskSecrets(note),
    }),
  present: label,
});

const steps = defineAction({
  name: 'steps',
  summary: "List the session's steps, the newest first.",
  effect: 'read',
  input: v.strictObject({}),
  examples: [''],
  run: (_, { session }) => session().steps(),
  present: ({ steps, artifacts, problems }) =>
    paragraphs(
      listing(
        steps.map(({ title }) => [title]),
        'No steps.',
        problems,
      ),
      bullets('Artifacts', artifacts),
    ),
});

export const STEP_ACTIONS = [step, steps] as const;
