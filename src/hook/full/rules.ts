import { keyOf } from '../../core/briefing/keys';
import { quote } from '../../core/briefing/quote';
import type { Match } from '../../core/guards/guard';
import type { EnforcedRule } from '../../core/guards/limits';
import { matchScope } from '../../core/guards/scope';
import { deedsAskedFor, type GitDeed } from '../../core/rules/asked';
import { BREACHES, type Surroundings } from '../../core/rules/breaches';
import { lessonLine } from '../../session/memory/briefing';
import { loadMemory } from '../../session/memory/file';
import { isInside, namesIn, relativePath, resolveName } from '../../store/files/disk';
import { ancestorsOf, isRepository } from '../../store/git/checkout';
import { readAttention, type Attention } from '../../store/state/attention';
import { foundBy, STOPPED, type Objection } from '../guards/objection';
import type { Situation } from '../situation';
import { placeOf } from './place';
import { recordLine } from './records';

function askedFor({ round: { opening, answers = [] }, trail }: Attention): GitDeed[] {
  const standing = deedsAskedFor(trail.request ?? '', { standing: [], message: '' });
  const message = opening?.followsReply ? (trail.reply ?? '') : undefined;
  return [
    ...(opening ? deedsAskedFor(opening.request, { standing, message }) : standing),
    ...answers.flatMap(({ question, answer }) => deedsAskedFor(answer, { standing: [], message: question })),
  ];
}

function surroundingsOf(situation: Situation, attention: Attention): Surroundings {
  const { tree } = situation.session.workspace;
  const top = ancestorsOf(tree).find(isRepository) ?? tree;
  return {
    asked: askedFor(attention),
    folderInProject(folder) {
      const place = placeOf(situation, folder);
      // The project may be one folder of a larger repository.
      return isInside(tree, place) ? relativePath(tree, place) || '.' : isInside(top, place) ? '.' : undefined;
    },
    filesIn: (folder) => namesIn(resolveName(tree, folder)),
  };
}

function ruleLine({ reader }: Situation, { kind, id }: EnforcedRule): string {
  if (kind === 'decision') return recordLine(reader, { kind, id });
  const lesson = loadMemory(reader.workspace).records.find((record) => record.id === id);
  return `Lesson ${lesson ? lessonLine(reader.workspace, lesson, 700) : quote(id, 100)}`;
}

/** Where several rules say the same, the first speaks for them. */
export function objectionsOfRules(situation: Situation, rules: readonly EnforcedRule[]): Objection[] {
  const { call, use } = situation;
  // A subagent works on its conversation's request.
  const attention = situation.event.subagent ? readAttention(call.workspace, call.caller) : situation.remembered;
  const around = surroundingsOf(situation, attention);
  const objections = new Map<string, Objection>();
  const object = (rule: EnforcedRule, { subject, reason }: Match, occasion = ''): void => {
    const found = foundBy(situation, 'decision', subject, rule.id);
    if (objections.has(subject)) return;
    objections.set(subject, {
      ...found,
      mark: found.mark + occasion,
      heading: STOPPED,
      lines: () => [
        `${quote(reason, 500)}, against a rule:`,
        `- ${ruleLine(situation, rule)}`,
        'Keep to it, or ask the user.',
      ],
      gives: rule.kind === 'decision' ? [keyOf('decision', rule.id)] : [],
    });
  };
  for (const rule of rules) {
    for (const { subject } of matchScope({ allowed: [], forbidden: rule.forbid }, use))
      object(rule, { subject, reason: `This changes ${subject}` });
    // Each request is asked anew whether it wants a commit.
    for (const guarded of rule.guarded)
      for (const breach of BREACHES[guarded](use, around))
        object(rule, breach, guarded === 'dependencies' ? '' : ` ${attention.round.opening?.at ?? ''}`);
  }
  return [...objections.values()];
}
