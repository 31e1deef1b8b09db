import { keyOf } from '../../core/briefing/keys';
import { BRIEFING_BYTES } from '../../core/briefing/size';
import { covers } from '../../core/globs';
import { rulesNaming } from '../../core/guards/recall';
import { allRules } from '../../core/guards/ruleList';
import { recallLines } from '../full';
import type { RecordSource } from '../full/records';
import type { Situation } from '../situation';
import type { Guard } from './objection';

/** The records that name one of the files, and that the model did not have when it made this call. */
export function unheardOn(situation: Situation, files: readonly string[]): RecordSource[] {
  const isNamed = (file: string): boolean => situation.digest.paths.split('\n').some((glob) => covers(glob, file));
  if (situation.isolated || !files.some(isNamed)) return [];
  const rules = [
    ...allRules(situation.digest.decisions).map(({ id, paths }) => ({ id, paths, kind: 'decision' as const })),
    ...allRules(situation.digest.failures).map(({ id, paths }) => ({ id, paths, kind: 'failure' as const })),
  ];
  return rulesNaming(rules, files).filter(({ kind, id }) => !situation.hadHeard(keyOf(kind, id)));
}

/** Leaves room in the reply for the lines around the records. */
const HELD_BYTES = BRIEFING_BYTES.max - 400;

/** Before an edit, only a refusal brings the records on its files in time. */
export const holdEditForRecall: Guard = (situation) => {
  if (situation.event.kind !== 'before-tool') return [];
  const unheard = unheardOn(
    situation,
    situation.use.writes.map(({ path }) => path),
  );
  const keys = unheard.map(({ kind, id }) => keyOf(kind, id));
  const [mark] = keys;
  if (mark === undefined) return [];
  return [
    {
      mark,
      mode: 'once',
      minor: true,
      gives: keys,
      heading: 'Carryover held this edit back, because these records concern its files and you have not seen them.',
      lines: () => [
        ...recallLines(situation.reader, unheard, HELD_BYTES),
        'Nothing was done. If the edit agrees with them, repeat the same call: it will go through.',
      ],
      event: { type: 'recall', keys: keys.slice(0, 20) },
    },
  ];
};
