import { isSameRule } from '../../core/said/nudges';
import { rankSentences, type Ranked, type Scored } from '../../core/said/rank';
import { aboutSubject, subjectOfPrompt, type Subject } from '../../core/said/recall';
import type { Statement } from '../../core/said/statement';
import type { Session } from '../../store/sessions';
import type { ConversationRef } from '../../store/state/files';
import { readSaidLog } from '../../store/state/said';
import { audibleTo } from './audience';

/** How often a word may occur and still be rare: a few times, and once more for each so many bytes of the log. */
const RARE = { least: 5, most: 12, bytesForOne: 50_000 };
/** The most statements that are ranked for one subject. */
const READ = 12;

/** The statements that hold the most of the subject's rare words, and those words. */
function statementsNear(session: Session, listener: ConversationRef, { terms, names }: Subject) {
  const log = terms.size + names.length > 0 ? readSaidLog(session) : undefined;
  if (!log) return { statements: [], rare: new Set<string>() };
  const most = Math.min(RARE.most, RARE.least + log.bytes.length / RARE.bytesForOne);
  const found = log.findRare([...terms, ...names], most);
  const offsets = [...found.values()].flat();
  const near = log
    .entriesAt(offsets)
    .map((entry) => ({ entry, hits: offsets.filter((at) => at >= entry.start && at < entry.end).length }))
    .sort((a, b) => b.hits - a.hits || b.entry.weight - a.entry.weight)
    .slice(0, READ);
  const statements = log.readAll(near.map(({ entry }) => entry)).filter(audibleTo(session, listener));
  return { statements, rare: new Set(found.keys()) };
}

/** What a listener has in its context already. */
export interface Known {
  hasStatement(statement: Statement): boolean;
  hasSentence(sentence: Ranked): boolean;
}

/** The sentences that are plainly about the subject, and that the listener does not have. */
export function recallSaid(session: Session, listener: ConversationRef, subject: Subject, known: Known): Ranked[] {
  const { statements, rare } = statementsNear(session, listener, subject);
  // Most often they are the conversation's own last prompts.
  if (statements.every((statement) => known.hasStatement(statement))) return [];
  const unheard = rankSentences(statements, undefined).filter(
    (sentence) => !known.hasStatement(sentence.statement) && !known.hasSentence(sentence),
  );
  return aboutSubject(unheard, subject, rare);
}

export function wasSaidBefore(session: Session, listener: ConversationRef, rule: Scored): boolean {
  const { statements } = statementsNear(session, listener, subjectOfPrompt(rule.text));
  return rankSentences(statements, undefined).some((earlier) => isSameRule(rule, earlier));
}
