import path from 'node:path';
import { keyOf } from '../../core/briefing/prints';
import { quote } from '../../core/briefing/quote';
import { matchDecision } from '../../core/guards/decision';
import { matchFailure } from '../../core/guards/failure';
import type { Match } from '../../core/guards/guard';
import { likelyRules } from '../../core/guards/ruleList';
import { matchScope } from '../../core/guards/scope';
import { isIgnored } from '../../store/git';
import { TEMPS_FOLDER } from '../../store/layout';
import { full } from '../loadFull';
import type { Feature, Turn } from '../turn';
import { isOn, stopping, wayOut, type Finding } from './enforce';

interface Stop extends Finding, Match {
  /** The record to show. */
  readonly source?: { readonly kind: 'decision' | 'failure'; readonly id: string; readonly session?: string };
  readonly advice?: string;
}

/** More than this are not spelled out in one refusal. */
const SHOWN = 5;

function decisionStops(turn: Turn): Stop[] {
  const advice = 'Keep to it, or ask the user whether to supersede it.';
  const stop = (id: string, match: Match): Stop => ({
    ...match,
    guard: 'decision',
    record: id,
    source: { kind: 'decision', id },
    advice,
  });
  const rewrites = turn.use.storeWrites.some(({ removed }) => removed) ? full().rewrittenRulings(turn) : [];
  return [
    ...likelyRules(turn.digest.decisions, turn.use).flatMap((rule) => {
      const match = rule.avoid && matchDecision(rule, turn.use);
      return match ? [stop(rule.id, match)] : [];
    }),
    ...rewrites.map(({ id, file }) => stop(id, { subject: file, reason: "This rewrites the user's decision:" })),
  ];
}

function failureStops(turn: Turn): Stop[] {
  const { digest, use } = turn;
  const rules = likelyRules(digest.failures, use).concat(likelyRules(turn.digestOf('others').failures, use));
  const subjects = new Set<string>();
  return rules.flatMap((rule): Stop[] => {
    const match = matchFailure(rule, use);
    if (!match) return [];
    const record = rule.session === undefined ? rule.id : `${rule.session}/${rule.id}`;
    // A copy of one record in several sessions counts once.
    if (rule.session !== undefined && (subjects.has(match.subject) || digest.copied.includes(record))) return [];
    subjects.add(match.subject);
    return [{ ...match, guard: 'failure', record, source: { kind: 'failure', id: rule.id, session: rule.session } }];
  });
}

function scopeStops({ digest, use, session }: Turn): Stop[] {
  const advice = 'Ask the user before you change it.';
  // Build output and the like is nobody's scope.
  const outside = matchScope(digest.scope, use).filter(
    ({ subject, forbidden }, at) => forbidden || at >= SHOWN * 2 || !isIgnored(session.workspace.tree, subject),
  );
  const scratch = use.scratch.slice(0, 1).map((file) => ({
    subject: 'the temp folder',
    reason: `${file} would be lost with the system's temp folder.`,
    advice: `Keep scratch files in ${path.join(session.dir, TEMPS_FOLDER)}${path.sep}.`,
  }));
  return [...outside.map((match) => ({ ...match, advice })), ...scratch].map((stop) => ({ ...stop, guard: 'scope' }));
}

export const guard: Feature = (turn) => {
  const { event, isolated } = turn;
  if (event.kind !== 'before-tool' || (event.tool?.command ?? event.tool?.writes) === undefined) return;
  const stops = stopping(turn, [
    // These two would show an evaluator the implementer's reasoning.
    ...(isOn(turn, 'failure') && !isolated ? failureStops(turn) : []),
    ...(isOn(turn, 'decision') && !isolated ? decisionStops(turn) : []),
    ...(isOn(turn, 'scope') ? scopeStops(turn) : []),
  ]);
  if (stops.length === 0) return;
  const lines = stops.slice(0, SHOWN).flatMap(({ reason, source, advice }) => {
    if (source && source.session === undefined) turn.once(keyOf(source.kind, source.id));
    const record = source ? [`- ${full().recordLine(turn.session, source)}`] : [];
    return [quote(reason, 500), ...record, ...(advice ? [advice] : [])];
  });
  const more = stops.slice(SHOWN).map(({ record, subject }) => record ?? subject);
  const rest = more.length > 0 ? [`Also: ${quote(more.join(', '), 400)}`] : [];
  turn.block(['Carryover stopped this call.', ...new Set(lines), ...rest, wayOut(turn, stops)].join('\n'));
};
