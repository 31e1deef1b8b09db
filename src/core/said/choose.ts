import { linesBytes } from '../briefing/fit';
import { quote } from '../briefing/quote';
import { byteLength } from '../text';
import { PROMPT_BYTES } from './pastes';
import type { Ranked } from './rank';
import type { Statement } from './statement';

/** What is shown of one statement. */
export interface Excerpt {
  readonly number: number;
  readonly text: string;
  readonly sentences: readonly string[];
}

/** The most that stands before a sentence: a list's dash, an indent, or the mark of a gap. */
const JOINT_BYTES = 5;
/** Added to each sentence's size when its worth per byte is taken, so that scraps do not win by being short. */
const HANDICAP_BYTES = 60;

const chanceOf = (score: number): number => 1 / (1 + Math.exp(3 - score));

/** The sentences that are worth most per byte and fit in `room`, in the order given. */
export function choose(sentences: readonly Ranked[], room: number): Ranked[] {
  const offered = new Set(sentences);
  const chosen = new Set<Ranked>();
  const best = sentences
    .map((sentence) => ({ sentence, worth: chanceOf(sentence.score) / (byteLength(sentence.text) + HANDICAP_BYTES) }))
    .sort((a, b) => b.worth - a.worth);
  const fill = (bytesLeft: number): Ranked[] => {
    let left = bytesLeft;
    for (const { sentence } of best) {
      if (chosen.has(sentence) || sentence.text.length > left) continue;
      const group = new Set([sentence]);
      for (const { needs } of group) for (const needed of needs) if (offered.has(needed)) group.add(needed);
      const added = [...group].filter((member) => !chosen.has(member));
      const bytes = added.reduce((sum, member) => sum + byteLength(shown(member)) + JOINT_BYTES, 0);
      if (bytes > left) continue;
      left -= bytes;
      for (const member of added) chosen.add(member);
    }
    return sentences.filter((sentence) => chosen.has(sentence));
  };
  // Most joints turn out shorter than was allowed for, and what they leave is filled in a second round.
  const first = fill(room);
  return first.length === sentences.length ? first : fill(room - linesBytes(excerptsOf(first).map(listItem)));
}

const texts = new WeakMap<Ranked, string>();

function shown(sentence: Ranked): string {
  const text = texts.get(sentence) ?? quote(sentence.text, PROMPT_BYTES).replace(/<(?=\s*\/?\s*said\b)/gi, '&lt;');
  texts.set(sentence, text);
  return text;
}

/** What stands for the text between two sentences of one statement. */
function jointFor(between: string): string {
  if (between.includes('\n')) return '\n';
  return between.trim() ? ' … ' : ' '.repeat(Math.min(between.length, JOINT_BYTES));
}

/** One for each statement. Its lines stay lines, and `…` stands for what is left out between two sentences. */
export function excerptsOf(sentences: readonly Ranked[]): Excerpt[] {
  const excerpts = new Map<Statement, { number: number; text: string; sentences: string[] }>();
  sentences.forEach((sentence, at) => {
    const { statement, start } = sentence;
    const before = sentences[at - 1];
    const between = before?.statement === statement && statement.text.slice(before.start + before.text.length, start);
    const joint = between === false ? '' : jointFor(between);
    const excerpt = excerpts.get(statement) ?? { number: statement.number, text: '', sentences: [] };
    excerpt.text += joint + shown(sentence);
    excerpt.sentences.push(sentence.text);
    excerpts.set(statement, excerpt);
  });
  return [...excerpts.values()];
}

/** Later lines are indented, so that none can pass for a line of ours. */
export const listItem = ({ text }: Excerpt): string => `- ${text.replaceAll('\n', '\n  ')}`;
