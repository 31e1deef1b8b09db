import { isSubstantive } from '../capture/request';
import { plainWords } from '../plainWords';
import { cuesOf, weightOf, type CueName } from './cues';
import { ASSISTANT_OFFER } from './pastes';
import { sentencesOf, type Sentence } from './sentences';
import type { Statement } from './statement';
import { sharedTerms, termsOf } from './terms';

/** A sentence, and how likely it is still to hold. */
export interface Scored extends Sentence {
  readonly cues: readonly CueName[];
  readonly score: number;
}

export interface Ranked extends Scored {
  readonly statement: Statement;
  /** Names it among all the sentences of the session. */
  readonly key: string;
  score: number;
  /** What must be shown with it: its lead, and a later sentence that may take it back. */
  readonly needs: Ranked[];
}

/** What adds to the weights of the cues. */
const WEIGHTS = {
  /** The session's opening request is its specification, so its orders do not count against it either. */
  opening: 1,
  /** For a conversation's first statement, and less for each after it. People set their terms early. */
  early: 0.9,
  /** Likewise from the session's last statement back. What was said last is least likely to be in the records. */
  recent: 0.5,
  saidTwice: 1,
  listed: 0.3,
  /** For each doubling of a prompt's length beyond `USUAL_LENGTH`. */
  longPrompt: -0.4,
  /** A specification is expected to be long. */
  longOpening: -0.2,
  /** For the inner paragraphs of an opening request that reads like an assistant's answer. */
  looksPasted: -3,
  chatter: -2,
};
const USUAL_LENGTH = 500;

/** Scores that need no other statement. */
export function scoreSentences(prompt: string, isOpening: boolean): Scored[] {
  const sentences = sentencesOf(prompt, isOpening);
  const length = sentences.reduce((sum, { text }) => sum + text.length, 0);
  const doublings = Math.max(0, Math.log2(length / USUAL_LENGTH));
  const ofPrompt = isOpening ? WEIGHTS.opening + WEIGHTS.longOpening * doublings : WEIGHTS.longPrompt * doublings;
  const looksPasted = isOpening && length > USUAL_LENGTH && ASSISTANT_OFFER.test(prompt);
  const own = sentences.map(({ text }) => cuesOf(text));
  return sentences.map((sentence, at) => {
    const inherited = sentence.isListed ? (own[sentence.lead ?? -1] ?? []) : [];
    const cues = [...new Set([...(own[at] ?? []), ...inherited])];
    const score =
      weightOf(isOpening ? cues.filter((cue) => cue !== 'orders') : cues) +
      ofPrompt +
      (sentence.isListed ? WEIGHTS.listed : 0) +
      (looksPasted && sentence.isInner ? WEIGHTS.looksPasted : 0) +
      (cues.length === 0 && termsOf(sentence.text).size < 2 ? WEIGHTS.chatter : 0);
    return { ...sentence, cues, score };
  });
}

/** Whether it reads as an instruction for the rest of the job. */
export const isRule = ({ cues, score }: Scored): boolean =>
  score >= 1.5 &&
  !cues.includes('asks') &&
  cues.some((cue) => ['lasting', 'forbids', 'obliges', 'chooses', 'repeats', 'language'].includes(cue));

/**
 * The sentences of statements that come oldest first, in the same order. A bare "go on" has none, and of a sentence
 * that was said again word for word only the last stays.
 */
export function rankSentences(statements: readonly Statement[], opening: number | undefined): Ranked[] {
  const counts = new Map<string, number>();
  const all = statements.flatMap((statement, place) => {
    if (!isSubstantive(statement.text)) return [];
    const before = counts.get(statement.conversation) ?? 0;
    counts.set(statement.conversation, before + 1);
    const ofPlace = WEIGHTS.early / (1 + before / 5) + WEIGHTS.recent / (1 + (statements.length - 1 - place) / 5);
    const ranked = scoreSentences(statement.text, statement.number === opening).map((scored): Ranked => {
      return {
        ...scored,
        statement,
        key: `${statement.number}.${scored.start}`,
        score: scored.score + ofPlace,
        needs: [],
      };
    });
    for (const { lead, needs } of ranked) needs.push(...ranked.slice(lead ?? 0, (lead ?? -1) + 1));
    return ranked;
  });
  const sentences = withoutRepeats(all);
  relate(sentences);
  return sentences;
}

function withoutRepeats(sentences: readonly Ranked[]): Ranked[] {
  const leads = new Set(sentences.flatMap(({ needs }) => needs));
  const last = new Map<string, Ranked>();
  for (const sentence of sentences) {
    const words = leads.has(sentence) ? sentence.key : plainWords(`${sentence.needs[0]?.text ?? ''} ${sentence.text}`);
    const earlier = last.get(words);
    if (earlier && isRule(earlier)) sentence.score = Math.max(earlier.score, sentence.score + WEIGHTS.saidTwice);
    last.set(words, sentence);
  }
  const kept = new Set(last.values());
  return sentences.filter((sentence) => kept.has(sentence));
}

/** A term in more sentences than this is the subject of the job, and ties no two of them together. */
const RARE = 4;

/** Finds what was said twice in other words, and what a later sentence may have taken back. */
function relate(sentences: readonly Ranked[]): void {
  const terms = new Map(sentences.map((sentence) => [sentence, termsOf(sentence.text)]));
  const holders = new Map<string, Ranked[]>();
  for (const [sentence, own] of terms)
    for (const term of own) if (!holders.get(term)?.push(sentence)) holders.set(term, [sentence]);

  for (const [sentence, own] of terms) {
    const later = [...own]
      .map((term) => holders.get(term) ?? [])
      .flatMap((others) => (others.length > RARE ? [] : others.slice(others.indexOf(sentence) + 1)))
      .filter(({ statement }) => statement !== sentence.statement);
    const shareOf = (other: Ranked): number => sharedTerms(own, terms.get(other) ?? own).length / own.size;
    if (own.size > 1 && later.some((other) => shareOf(other) > 0.6)) sentence.score += WEIGHTS.saidTwice;
    const reversal = later.findLast((other) => other.cues.includes('corrects') && shareOf(other) >= 0.25);
    if (reversal) sentence.needs.push(reversal);
  }
}
