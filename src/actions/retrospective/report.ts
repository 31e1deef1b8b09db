import * as v from 'valibot';
import { Refusal } from '../../core/refusal';
import { writeReport } from '../../session/retrospective/questions';
import { describeProblem } from '../../store/problem';
import { defineAction } from '../action';
import { toggle } from '../inputs';
import { bullets, paragraphs, table } from '../present';

export const retro = defineAction({
  name: 'retro',
  summary: "Write RETRO.md: what to study, from the session's questions. No model is used.",
  effect: 'record',
  input: v.strictObject({ force: toggle('Also over a report that was edited by hand. Not for agents.') }),
  examples: [''],
  run({ force = false }, { session, caller }) {
    if (force && caller.kind === 'conversation')
      throw new Refusal('invalid', 'Only the user may write over their own edits.', 'Ask them to run it.');
    return writeReport(session(), force);
  },
  present: ({ file, keywords, skipped, problems }) =>
    paragraphs(
      `Wrote ${file}.`,
      table(keywords.map(({ priority, count, concept }) => [priority, `${count}×`, concept])),
      bullets('Skipped rows', skipped.map(describeProblem)),
      bullets('Problems', problems.map(describeProblem)),
    ),
});
