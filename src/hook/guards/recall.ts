import { keyOf } from '../../core/briefing/keys';
import { BRIEFING_BYTES } from '../../core/briefing/size';
import { covers } from '../../core/globs';
import { rulesNaming } from '../../core/guards/recall';
import { allRules } from '../../core/guards/ruleList';
import { recallLines } from '../full';
import type { RecordSource } from '../full/records';
import type { Situation } from '../situation';
import type { Guard } from './objection';
import { ownJournal } from './stopping';

/**
 * The records that name one of the files, and that the model did not have when it made this call. A known one is one
 * that it wrote before a compaction, or has looked up by itself.
 */
export function unheardOn(situation: Situation, files: readonly string[]): (RecordSource & { isKnown: boolean })[] {
  const isNamed = (file: string): boolean => situation.digest.paths.split('\n').some((glob) => covers(glob, file));
  if (situation.isolated || !files.some(isNamed)) return [];
  const rules = [
    ...allRules(situation.digest.decisions).map(({ id, paths }) => ({ id, paths, kind: 'decision' as const })),
    ...allRules(situation.digest.failures).map(({ id, paths }) => ({ id, paths, kind: 'failure' as const })),
  ];
  const unheard = rulesNaming(rules, files).filter(({ kind, id }) => !situation.hadHeard(keyOf(kind, id)));
  if (unheard.length === 0) return [];
  const { lately, earlier } = ownRecords(situation);
  return unheard
    .filter(({ kind, id }) => !lately.has(keyOf(kind, id)))
    .map(({ kind, id }) => ({
      kind,
      id,
      isKnown: earlier.has(keyOf(kind, id)) || situation.hadHeard(lookedUpMark(id)),
    }));
}

export const lookedUpMark = (id: string): string => `looked up ${id}`;

/** The keys of the records that the listener wrote by command, since its last briefing and before it. */
function ownRecords(situation: Situation): { lately: Set<string>; earlier: Set<string> } {
  const journal = ownJournal(situation);
  const isSubagent = situation.event.subagent !== undefined;
  const briefed = journal.findLastIndex(
    (entry) => entry.type === 'briefing' && (entry.source === 'subagent') === isSubagent,
  );
  const keysIn = (entries: typeof journal): Set<string> =>
    new Set(
      entries.flatMap((entry) => {
        if (
          entry.type !== 'write' ||
          entry.record === undefined ||
          !/^(?:decision|failure|remember)/.test(entry.action)
        )
          return [];
        return keyOf(entry.action.startsWith('failure') ? 'failure' : 'decision', entry.record);
      }),
    );
  // What was written before a subagent began is its conversation's.
  return { lately: keysIn(journal.slice(briefed + 1)), earlier: keysIn(isSubagent ? [] : journal) };
}

/** Leaves room in the reply for the lines around the records. */
const HELD_BYTES = BRIEFING_BYTES.max - 400;

/** Before an edit, only a refusal brings the records on its files in time. */
export const holdEditForRecall: Guard = (situation) => {
  if (situation.event.kind !== 'before-tool') return [];
  const unheard = unheardOn(
    situation,
    situation.use.writes.map(({ path }) => path),
  ).filter(({ isKnown }) => !isKnown);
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
