import { keyOf } from '../../core/briefing/prints';
import { covers } from '../../core/globs';
import { rulesNaming } from '../../core/guards/recall';
import { allRules } from '../../core/guards/ruleList';
import { full } from '../loadFull';
import type { Feature } from '../turn';

/** Gives the records that name a file when the agent first touches it. Before an edit, only a refusal arrives in time. */
export const recall: Feature = (turn) => {
  const isBefore = turn.event.kind === 'before-tool';
  if (!(isBefore || turn.event.catchesUp) || turn.isolated) return;
  const { reads, writes } = turn.use;
  const edited = writes.map(({ path }) => path);
  const isNamed = (file: string): boolean => turn.digest.paths.split('\n').some((glob) => covers(glob, file));
  if (![...edited, ...reads].some(isNamed)) return;
  const rules = [
    ...allRules(turn.digest.decisions).map(({ id, paths }) => ({ id, paths, kind: 'decision' as const })),
    ...allRules(turn.digest.failures).map(({ id, paths }) => ({ id, paths, kind: 'failure' as const })),
  ];
  const unheard = rulesNaming(rules, [...edited, ...reads]).filter(({ kind, id }) => !turn.hadHeard(keyOf(kind, id)));
  const holdsEdit = isBefore && !turn.isBlocked && rulesNaming(unheard, edited).length > 0;
  // News or a guard may have given some already in this reply.
  const due = holdsEdit ? unheard : unheard.filter(({ kind, id }) => !turn.attention.marks.includes(keyOf(kind, id)));
  if (due.length === 0 || !(holdsEdit || turn.isBlocked || turn.canSay)) return;

  const keys = due.map(({ kind, id }) => keyOf(kind, id));
  turn.attention.marks = [...new Set([...turn.attention.marks, ...keys])];
  turn.journal({ type: 'recall', keys: keys.slice(0, 20) });
  const records = full().recallLines(turn.session, due, turn.room - 400);
  if (!holdsEdit)
    turn.say(['Carryover: these records concern the files that you are touching.', ...records].join('\n'));
  else
    turn.block(
      [
        'Carryover held this edit back, because these records concern its files and you have not seen them.',
        ...records,
        'Nothing was done. If the edit agrees with them, repeat the same call: it will go through.',
      ].join('\n'),
    );
};
