import type { CueName } from './cues';
import type { Scored } from './rank';
import { sharedTerms, termsOf } from './terms';

/** "It always fails" tells what happens, and not what to do. */
const DESCRIBES =
  /\b(?:always|never) (?:\w+[^su\W]s|\w+[^e\W]ed|seen|heard|got|saw|had|came|went|said|ran)\b|(?:항상|매번).*(?:져|떠|나와|걸려|느려|죽어|멈춰)(?:요|서)?[.!]*$/i;
const PROHIBITS =
  /^\W*(?:(?:and|also|but|btw|oh|please|pls|plz),? )*(?:don['’]?t|do not|no new|no more)\b|지 ?(?:마|말아)/i;

/** Stricter than the ranking's `isRule`: a wrong line in the block costs bytes, and a wrong nudge costs attention. */
export function statesRule({ cues, text }: Scored): boolean {
  const has = (cue: CueName): boolean => cues.includes(cue);
  if (has('asks')) return false;
  if (has('lasting')) return !DESCRIBES.test(text) && !(has('reports') && !has('forbids') && /[가-힣]/.test(text));
  return (
    !has('passing') &&
    ((has('forbids') && PROHIBITS.test(text)) ||
      has('language') ||
      ((has('forbids') || has('obliges')) && has('manner')))
  );
}

/** Whether a rule says what an earlier one said. */
export function isSameRule(rule: Scored, earlier: Scored): boolean {
  const [own, other] = [termsOf(rule.text), termsOf(earlier.text)];
  const shared = sharedTerms(own, other).length;
  return statesRule(earlier) && shared > 0 && shared >= 0.75 * Math.max(own.size, other.size);
}

export type Nudge = 'repeat' | 'rule' | 'full';

const OCCASIONS: Readonly<Record<Nudge, string>> = {
  repeat: 'the user had to say this again. If it is a standing rule, file it now',
  rule: 'if the user has just stated a standing rule, file it',
  full: "the user's earlier words will soon not all fit after a compaction. File each standing rule that is not yet a decision",
};

export const nudgeLine = (nudge: Nudge, command: string): string =>
  `Carryover: ${OCCASIONS[nudge]}: ${command} remember "RULE" --quote "THEIR WORDS"`;
