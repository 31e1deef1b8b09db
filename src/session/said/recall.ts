import { isSameRule } from '../../core/said/nudges';
import { rankSentences, type Ranked, type Scored } from '../../core/said/rank';
import { aboutSubject, subjectOfPrompt, type Subject } from '../../core/said/recall';
import type { Session } from '../../store/sessions';
import type { ConversationRef } from '../../store/state/files';
import { readSaidLog } from '../../store/state/said';
import { audibleTo } from './audience';

/** How often a word may occur and still be rare: a few times, and once more for each so many bytes of the log. */
const RARE = { least: 5, most: 12, bytesForOne: 50_000 };
/** The most statements that are ranked for one subject. */
const READ = 12;

/** The sentences of the statements that hold the most of the subject's rare words, and those words. */
function sentencesNear(session: Session, listener: ConversationRef, { terms, names }: Subject) {
  const log = terms.size + names.length > 0 ? readSaidLog(session) : undefined;
  if (!log) return { sentences: [], rare: new Set<string>() };
  const most = Math.min(RARE.most, RARE.least + log.bytes.length / RARE.bytesForOne);
  const found = log.findRare([...terms, ...names], most);
  const offsets = [...found.values()].flat();
  const near = log
    .entriesAt(offsets)
    .map((entry) => ({ entry, hits: offsets.filter((at) => at >= entry.start && at < entry.end).length }))
    .sort((a, b) => b.hits - a.hits || b.entry.weight - a.entry.weight)
    .slice(0, READ);
  const statements = log.readAll(near.map(({ entry }) => entry)).filter(audibleTo(session, listener));
  return { sentences: rankSentences(statements, undefined), rare: new Set(found.keys()) };
}

/** Of the sentences that pass `isUnheard`, those that are plainly about the subject. */
export function recallSaid(
  session: Session,
  listener: ConversationRef,
  subject: Subject,
  isUnheard: (sentence: Ranked) => boolean,
): Ranked[] {
  const { sentences, rare } = sentencesNear(session, listener, subject);
  return aboutSubject(sentences.filter(isUnheard), subject, rare);
}

export function wasSaidBefore(session: Session, listener: ConversationRef, rule: Scored): boolean {
  const { sentences } = sentencesNear(session, listener, subjectOfPrompt(rule.text));
  return sentences.some((earlier) => isSameRule(rule, earlier));
}
