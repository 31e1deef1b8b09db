import { isSameRule } from '../../core/said/nudges';
import { rankSentences, type Ranked, type Scored } from '../../core/said/rank';
import { aboutSubject, subjectOfPrompt, type Subject } from '../../core/said/recall';
import { oldestFirst } from '../../core/said/statement';
import type { Session } from '../../store/sessions';
import { readSaidLog } from '../../store/state/said';

/** In how many statements a word may be and still be rare: a few, and one more for each so many bytes of the log. */
const RARE = { least: 4, most: 12, bytesForOne: 50_000 };
/** The most statements that are ranked for one subject. */
const READ = 12;

/** The sentences of the statements that hold the most of the subject's rare words, and those words. */
function sentencesNear(session: Session, { terms, names }: Subject): { sentences: Ranked[]; rare: Set<string> } {
  const log = terms.size + names.length > 0 ? readSaidLog(session) : undefined;
  if (!log) return { sentences: [], rare: new Set() };
  const most = Math.min(RARE.most, RARE.least + log.bytes.length / RARE.bytesForOne);
  const found = log.findRare([...terms, ...names], most);
  const offsets = [...found.values()].flat();
  const near = log
    .entries(offsets)
    .map((entry) => ({ entry, hits: offsets.filter((at) => at >= entry.start && at < entry.end).length }))
    .sort((a, b) => b.hits - a.hits || (b.entry.weight ?? 0) - (a.entry.weight ?? 0))
    .slice(0, READ);
  const statements = log.read(near.map(({ entry }) => entry)).sort(oldestFirst);
  return { sentences: rankSentences(statements, undefined), rare: new Set(found.keys()) };
}

/** Of the sentences that pass `isUnheard`, those that are plainly about the subject. */
export function recallSaid(session: Session, subject: Subject, isUnheard: (sentence: Ranked) => boolean): Ranked[] {
  const { sentences, rare } = sentencesNear(session, subject);
  return aboutSubject(sentences.filter(isUnheard), subject, rare);
}

export function wasSaidBefore(session: Session, rule: Scored): boolean {
  return sentencesNear(session, subjectOfPrompt(rule.text)).sentences.some((earlier) => isSameRule(rule, earlier));
}
