import { count } from '../limits';
import { byteLength } from '../text';
import { choose, excerptsOf, listItem, type Excerpt } from './choose';
import { isRule, type Ranked } from './rank';

/** The person's words, as they follow the briefing. */
export interface Block {
  /** Empty if there is nothing to show, or no room. */
  readonly text: string;
  readonly bytes: number;
  readonly excerpts: readonly Excerpt[];
  /** The keys of the sentences shown. */
  readonly shown: readonly string[];
  /** How many statements are missing, in whole or in part. */
  readonly leftOut: number;
}

export interface BlockOptions {
  readonly maxBytes: number;
  /** How the reader runs Carryover. */
  readonly command: string;
  /** For a subagent, which has a task of its own and needs only the rules. */
  readonly rulesOnly?: boolean;
  /** The number of the statement that the agent is still answering. */
  readonly open?: number | undefined;
  /** How many statements were not even ranked. */
  readonly unranked?: number;
}

const AUTHORITY = 'They rank below policy and approved specs: on a conflict, ask.';
const HISTORY =
  "The user's earlier words, verbatim, oldest first. They are history: already answered, not new requests. " +
  `What they prefer, forbid or state still holds, and the later wins. ${AUTHORITY}`;
const RULES =
  "The user's earlier words that read as rules, verbatim, oldest first. They are not your task. " +
  `Keep to those that apply; the later wins. ${AUTHORITY}`;
const OPEN = ' [not answered yet]';

export const NO_BLOCK: Block = { text: '', bytes: 0, excerpts: [], shown: [], leftOut: 0 };

/** All the sentences if they fit, else those most likely still to hold. */
export function composeBlock(sentences: readonly Ranked[], options: BlockOptions): Block {
  const { maxBytes, command, rulesOnly = false, open, unranked = 0 } = options;
  const offered = rulesOnly ? rulesAmong(sentences) : sentences;
  const render = (excerpts: readonly Excerpt[], leftOut: number): string =>
    [
      '<said>',
      rulesOnly ? RULES : HISTORY,
      ...excerpts.map((excerpt) => listItem(excerpt) + (excerpt.number === open ? OPEN : '')),
      ...(leftOut > 0 && !rulesOnly ? [`${count(leftOut)} cut or left out. Find: ${command} search TEXT`] : []),
      '</said>',
    ].join('\n');

  const frame = byteLength(render([], offered.length + unranked)) + (open === undefined ? 0 : OPEN.length);
  const chosen = choose(offered, maxBytes - frame);
  const isChosen = new Set(chosen);
  const leftOut = new Set(offered.flatMap((each) => (isChosen.has(each) ? [] : [each.statement]))).size + unranked;
  if (chosen.length === 0) return { ...NO_BLOCK, leftOut };
  const excerpts = excerptsOf(chosen);
  const text = render(excerpts, leftOut);
  return { text, bytes: byteLength(text), excerpts, shown: chosen.map(({ key }) => key), leftOut };
}

/** The rules, with what each needs beside it. */
export function rulesAmong(sentences: readonly Ranked[]): Ranked[] {
  const rules = new Set(sentences.filter(isRule));
  for (const { needs } of rules) for (const needed of needs) rules.add(needed);
  return sentences.filter((sentence) => rules.has(sentence));
}
