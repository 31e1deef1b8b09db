import * as v from 'valibot';
import { EVIDENCE } from '../../core/documents/evidence';
import { FAILURES } from '../../core/documents/failures';
import { Refusal } from '../../core/refusal';
import { maskSecrets } from '../../core/secrets';
import { currentHypothesis } from '../../session/evidence/freshness';
import { addTo, changeIn } from '../../store/documents/edit';
import { defineAction } from '../action';
import { line, optionalLine } from '../inputs';
import { label } from '../present';

const set = defineAction({
  name: 'hypothesis set',
  summary: 'Say what you are trying now. It replaces the last one in the briefing and the handoff.',
  effect: 'record',
  input: v.strictObject({ text: line('TEXT', 'The hypothesis.') }),
  positional: ['text'],
  examples: ['"The clock skew makes fresh tokens look expired"'],
  run: ({ text }, { session }) =>
    addTo(session(), EVIDENCE, { whole: { title: maskSecrets(text), kind: 'hypothesis' } }),
  present: label,
});

const discard = defineAction({
  name: 'hypothesis discard',
  summary: 'Give up the current hypothesis. It becomes a failed attempt.',
  effect: 'record',
  input: v.strictObject({
    why: line('TEXT', 'What showed it wrong.'),
    instead: optionalLine('TEXT', 'What to try instead.'),
  }),
  examples: ['--why "It fails with the clocks in step too"'],
  async run({ why, instead }, context) {
    const session = context.session();
    const current = currentHypothesis(session.evidence().records);
    if (!current)
      throw new Refusal(
        'not-found',
        'There is no current hypothesis.',
        'Record a dead end with "carryover failure add".',
      );
    const failure = await addTo(session, FAILURES, {
      whole: {
        title: current.title,
        why: maskSecrets(why),
        instead: instead && maskSecrets(instead),
        seen: [context.minute],
      },
    });
    await changeIn(session, EVIDENCE, current.id, () => ({ discarded: failure.id }));
    return context.wrote('failure', failure);
  },
  present: label,
});

export const HYPOTHESIS_ACTIONS = [set, discard] as const;
