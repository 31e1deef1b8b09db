import { invocationOf } from '../tools/invocation';
import type { Attempt, Rule } from './guard';
import { commandClue } from './repeat';
import { folded } from './uses';

/**
 * A line for each rule: its clues, a tab, and its JSON. A call must hold one of the clues to match the rule, so of
 * thousands only a few are parsed.
 */
export type RuleList = string;

const ALWAYS = '*';

/** An avoided command may be run under another name, as `sh x.sh` is by `./x.sh`. */
function avoidedClues(text: string): string[] {
  const words = text.split(/\s/);
  return [...new Set([words[0] ?? '', invocationOf(words).program.replace(/.*\/(?=.)/, '')])];
}

function cluesOf({ avoid = [], commands = [] }: Rule): string {
  const clues = [...avoid.flatMap(avoidedClues), ...commands.map(commandClue)].map((text) =>
    folded(text.split(/\s/, 1)[0] ?? ''),
  );
  return clues.some((clue) => clue === '' || clue === ALWAYS) ? ALWAYS : clues.join(' ');
}

export const ruleListOf = (rules: readonly Rule[]): RuleList =>
  rules.map((rule) => `${cluesOf(rule)}\t${JSON.stringify(rule)}\n`).join('');

const ruleOf = (line: string): Rule => JSON.parse(line.slice(line.indexOf('\t'))) as Rule;

export const allRules = (list: RuleList): Rule[] => list.split('\n').slice(0, -1).map(ruleOf);

/** Among them is each rule that the call matches by what it avoids or by a command. */
export function likelyRules(list: RuleList, { commands, source = '', writes }: Attempt): Rule[] {
  if (list === '') return [];
  const spelledOut = commands
    .map((command) => invocationOf(command))
    .flatMap(({ program, words }) => [program, ...words]);
  const text = folded(
    [source, ...commands.flat(), ...spelledOut, ...writes.map(({ added }) => added.normalize('NFC'))].join('\n'),
  );
  const isHeld = (clue: string): boolean => text.includes(clue);
  const rules: Rule[] = [];
  for (let start = 0; start < list.length;) {
    const end = list.indexOf('\n', start);
    const clues = list.slice(start, list.indexOf('\t', start));
    if (clues === ALWAYS || (clues.includes(' ') ? clues.split(' ').some(isHeld) : clues && isHeld(clues)))
      rules.push(ruleOf(list.slice(start, end)));
    start = end + 1;
  }
  return rules;
}
