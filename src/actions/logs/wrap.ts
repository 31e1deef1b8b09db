import * as v from 'valibot';
import { maskSecrets } from '../../core/secrets';
import { refreshHandoff } from '../../session/handoff/handoff';
import { gatherLog } from '../../session/logs/stretch';
import { writeLog } from '../../session/logs/write';
import { defineAction } from '../action';
import { list, optionalLine } from '../inputs';
import { aftermathLines, countRepeats, following } from '../memory/repeats';
import { lines } from '../present';
import { addProgressIfAny } from '../progress';

export const wrap = defineAction({
  name: 'wrap',
  summary: 'End a stretch of work: write its log, add a progress entry and refresh the handoff.',
  details:
    'Failed attempts, finished tickets, decisions, changed files and commits are filled in from the records and the journal.',
  effect: 'record',
  input: v.strictObject({
    did: list('TEXT', 'A result, not a step.'),
    discovered: list('TEXT', 'A cause or constraint that was not obvious.'),
    next: list('TEXT', 'A next action, with the file to begin with.'),
    summary: optionalLine('TEXT', "The index's line. By default, the start of what was done."),
  }),
  examples: [
    '--did "Tokens rotate on use" --discovered "The proxy drops cookies over 4 KB" --next "Exchange old cookies in src/auth/session.ts"',
  ],
  async run({ summary, did, discovered, next }, context) {
    const session = context.session();
    const told = {
      summary: summary && maskSecrets(summary),
      did: did?.map(maskSecrets),
      discovered: discovered?.map(maskSecrets),
      next: next?.map(maskSecrets),
    };
    const { hasWork, ...log } = gatherLog(session, context.caller, told);
    const written = await writeLog(session, log, context.minute);
    const warnings: string[] = [];
    const entry = { done: told.did, next: log.next, notes: told.discovered };
    const progress = await following(warnings, 'No progress entry was added', () =>
      addProgressIfAny(session, context.minute, entry),
    );
    const handoff = await following(warnings, 'The handoff was not refreshed', () => refreshHandoff(session));
    return {
      ...written,
      ...log,
      progress: progress?.file,
      handoff: handoff?.file,
      ...(await countRepeats(context, warnings)),
    };
  },
  present: (output) =>
    lines(
      `${output.id} ${output.summary}`,
      `Wrote ${[output.file, output.progress, output.handoff].filter(Boolean).join(', ')}.`,
      ...aftermathLines(output),
    ),
});
