import * as v from 'valibot';
import { DECISIONS } from '../../core/documents/decisions';
import { joinLimits, keepsLimits, limitsText } from '../../core/guards/limits';
import { failureKey } from '../../core/memory/repeats';
import type { Decision } from '../../session/reader/decisions';
import { editDecision } from '../../session/records/decisions';
import { defineAction } from '../action';
import type { Context } from '../context';
import { guardNotes } from '../guardNotes';
import { choice as oneOf, line, list, toggle } from '../inputs';
import { forbiddenGlobs, LIMIT_INPUTS } from '../limits';
import { fileAsLesson, lessonOutcome } from '../memory/rule';
import { label, lines } from '../present';
import { FIELDS } from './fields';
import { forceLines } from './force';
import { backingOf, decide, quote, UNCONFIRMED, type Choice, type Noted } from './recording';

export const remember = defineAction({
  name: 'remember',
  summary: "File a standing instruction as the user's decision.",
  details:
    "It is in force at once. From an agent it counts as the agent's own until the user confirms it, unless --quote " +
    'holds words that they said. An agent can add a limit this way, and never lift one.',
  effect: 'record',
  input: v.strictObject({
    text: line('TEXT', 'The instruction, in one line.'),
    quote,
    project: toggle('Also make it a lesson for every session. From an agent, the user approves that first.'),
    ...LIMIT_INPUTS,
    avoid: FIELDS.avoid,
    why: FIELDS.why,
    supersedes: list('ID', 'The decision that it replaces.'),
    by: v.optional(oneOf(['user'], 'Who said it.')),
    scope: v.optional(oneOf(['session', 'project'], 'Where it holds.')),
  }),
  positional: ['text'],
  aliases: {
    arguments: ['quote'],
    keys: { words: 'quote', said: 'quote', global: 'project', all: 'project' },
    unlisted: ['by', 'scope'],
  },
  examples: [
    '"Answer in Korean" --quote "한국어로 답해줘" --project',
    '"No new dependencies" --quote "do not add any packages" --guard dependencies',
    '"Leave the migrations alone" --forbid "db/migrations/**"',
  ],
  async run({ text: title, project, scope, forbid, ...rest }, context) {
    const choice = { title, ...rest, by: 'user', forbid: forbiddenGlobs(context, forbid) } as const;
    const { records } = context.session().decisions();
    const same = records.find((old) => old.status === 'active' && failureKey(old.title) === failureKey(title));
    const decision =
      same && !choice.supersedes?.length ? await repeat(context, same, choice) : await decide(context, choice);
    return { ...decision, lesson: project || scope === 'project' ? await fileAsLesson(context, decision) : undefined };
  },
  present: (decision) =>
    lines(
      label(decision),
      decision.quote && `The user said: "${decision.quote}"`,
      decision.status === 'active' && ['In force', limitsText(decision)].filter(Boolean).join(', and it ') + '.',
      ...guardNotes(decision),
      ...forceLines(decision),
      decision.note,
      decision.lesson && lessonOutcome(decision.lesson),
    ),
});

/** An instruction that is filed again stays one decision, and gains what it lacked. */
async function repeat(context: Context, old: Decision, choice: Choice): Promise<Noted> {
  const session = context.session();
  const { isBacked, words } = backingOf(context, choice.quote);
  const avoid = [...new Set([...(old.avoid ?? []), ...(choice.avoid ?? [])])];
  const fields = {
    ...(!keepsLimits(old, choice) && joinLimits(old, choice)),
    ...(avoid.length > (old.avoid?.length ?? 0) && { avoid }),
    ...(isBacked && old.by === 'agent' && { by: 'user' }),
    ...(words && !old.quote && { quote: words }),
    ...(choice.why && !old.why && (isBacked || old.by === 'agent') && { why: choice.why }),
  };
  const keys = Object.keys(fields);
  if (keys.length > 0) await editDecision(session, old.id, undefined, fields);
  const decision = context.wrote('decision', session.find(DECISIONS, old.id), keys);
  return { ...decision, note: lines('It was filed already.', decision.by === 'agent' && UNCONFIRMED) };
}
