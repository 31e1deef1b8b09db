import { keyOf } from '../../core/briefing/keys';
import { quote } from '../../core/briefing/quote';
import { matchDecision } from '../../core/guards/decision';
import { matchFailure } from '../../core/guards/failure';
import type { Match } from '../../core/guards/guard';
import { likelyRules } from '../../core/guards/ruleList';
import { recordLine, rewrittenDecisions } from '../full';
import type { RecordSource } from '../full/records';
import type { Situation } from '../situation';
import { foundBy, isOn, STOPPED, type Guard, type Objection } from './objection';

/** It is about to run a command or to write. */
export const isAttempt = ({ event }: Situation): boolean =>
  event.kind === 'before-tool' && (event.tool?.command ?? event.tool?.writes) !== undefined;

/** These guards would show an evaluator the implementer's reasoning. */
const applies = (situation: Situation, guard: 'decision' | 'failure'): boolean =>
  isAttempt(situation) && isOn(situation, guard) && !situation.isolated;

function against(
  situation: Situation,
  source: RecordSource,
  { subject, reason }: Match,
  ...advice: string[]
): Objection {
  const { kind, id, session } = source;
  return {
    ...foundBy(situation, kind, subject, session === undefined ? id : `${session}/${id}`),
    heading: STOPPED,
    lines: () => [quote(reason, 500), `- ${recordLine(situation.reader, source)}`, ...advice],
    gives: session === undefined ? [keyOf(kind, id)] : [],
  };
}

export const guardDecisions: Guard = (situation) => {
  if (!applies(situation, 'decision')) return [];
  const { digest, use } = situation;
  const stop = (id: string, match: Match): Objection =>
    against(situation, { kind: 'decision', id }, match, 'Keep to it, or ask the user whether to supersede it.');
  const rewrites = use.storeWrites.some(({ removed }) => removed) ? rewrittenDecisions(situation) : [];
  return [
    ...likelyRules(digest.decisions, use).flatMap((rule) => {
      const match = rule.avoid && matchDecision(rule, use);
      return match ? [stop(rule.id, match)] : [];
    }),
    ...rewrites.map(({ id, file }) => stop(id, { subject: file, reason: "This rewrites the user's decision:" })),
  ];
};

export const guardFailures: Guard = (situation) => {
  if (!applies(situation, 'failure')) return [];
  const { digest, use } = situation;
  const rules = likelyRules(digest.failures, use).concat(likelyRules(situation.digestOf('others').failures, use));
  const subjects = new Set<string>();
  return rules.flatMap((rule) => {
    const { id, session } = rule;
    const match = matchFailure(rule, use);
    // A copy of one record in several sessions counts once.
    if (
      !match ||
      (session !== undefined && (subjects.has(match.subject) || digest.copied.includes(`${session}/${id}`)))
    )
      return [];
    subjects.add(match.subject);
    return [against(situation, { kind: 'failure', id, session }, match)];
  });
};
